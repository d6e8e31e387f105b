package dev.scope.agent;

import dev.scope.agent.Results.Case;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Follows Surefire's TestNG provider. TestNG interleaves classes, so one ends when its last method and the clean-up
 * after it have, or else with the whole run.
 */
final class TestNgWatch {
    private static final String LISTENER = "org.apache.maven.surefire.testng.TestNGReporter";
    private static final List<String> WORKERS =
            Arrays.asList("org.testng.internal.TestMethodWorker", "org.testng.internal.invokers.TestMethodWorker");

    private final Ledger ledger;
    private final Results results;
    private final IdentityHashMap<Object, String> unitsByMethod = new IdentityHashMap<>();
    private final Map<String, Integer> methodsLeft = new HashMap<>();
    private final Set<String> begun = new HashSet<>();
    private final IdentityHashMap<Object, Case> running = new IdentityHashMap<>();
    private int cases;
    private int openRuns;

    TestNgWatch(Ledger ledger, Results results) {
        this.ledger = ledger;
        this.results = results;
    }

    void register(Hooks hooks) {
        hooks.before(LISTENER, "onStart", event -> startRun(new Foreign(event[0])));
        hooks.before(LISTENER, "onFinish", event -> finishRun(new Foreign(event[0])));
        for (String worker : WORKERS) {
            hooks.before(
                    worker, "invokeBeforeClassMethods", call -> beforeMethod(new Foreign(call[1]).get("getMethod")));
            hooks.after(worker, "invokeAfterClassMethods", call -> afterMethod(new Foreign(call[1]).get("getMethod")));
        }
        hooks.before(LISTENER, "onTestStart", event -> start(event[0]));
        hooks.before(LISTENER, "onTestSuccess", event -> results.passed(take(event[0])));
        hooks.before(LISTENER, "onTestFailedButWithinSuccessPercentage", event -> results.passed(take(event[0])));
        hooks.before(LISTENER, "onTestSkipped", event -> skip(event[0]));
        hooks.before(LISTENER, "onTestFailure", event -> results.failed(take(event[0]), thrownIn(event[0])));
    }

    private synchronized void startRun(Foreign context) {
        if (context.isA("TestRunner")) {
            openRuns++;
            for (Foreign method : context.get("getAllTestMethods").elements()) {
                if (unitsByMethod.put(method.value(), classOf(method)) == null) {
                    methodsLeft.merge(classOf(method), 1, Integer::sum);
                }
            }
        }
    }

    private synchronized void finishRun(Foreign context) {
        if (context.isA("TestRunner") && --openRuns == 0) {
            unitsByMethod.clear();
            methodsLeft.clear();
            begun.clear();
            ledger.settle();
        }
    }

    private synchronized void beforeMethod(Foreign method) {
        String unit = unitsByMethod.get(method.value());
        if (unit != null) {
            begin(unit);
        }
    }

    private void begin(String unit) {
        if (begun.add(unit)) {
            ledger.begin(unit);
        }
    }

    private synchronized void afterMethod(Foreign method) {
        String unit = unitsByMethod.remove(method.value());
        if (unit != null && methodsLeft.merge(unit, -1, Integer::sum) == 0) {
            ledger.end(unit);
        }
    }

    private synchronized void start(Object result) {
        begin(classOf(new Foreign(result)));
        running.put(result, take(result));
    }

    private void skip(Object result) {
        Case test = take(result);
        if (thrownIn(result)
                .filter(why -> String.valueOf(why.getMessage()).startsWith("Skipped after failure"))
                .isPresent()) {
            ledger.cancel(test.unit());
        }
        results.skipped(test);
    }

    /** This provider reruns nothing, so no two results share an id. */
    private synchronized Case take(Object result) {
        Case test = running.remove(result);
        Foreign described = new Foreign(result);
        return test != null
                ? test
                : new Case(
                        classOf(described),
                        Integer.toString(cases++),
                        described.get("getName").text());
    }

    private static Optional<Throwable> thrownIn(Object result) {
        return new Foreign(result).get("getThrowable").throwable();
    }

    private static String classOf(Foreign methodOrResult) {
        return methodOrResult
                .get("getTestClass")
                .get("getRealClass")
                .get("getName")
                .text();
    }
}
