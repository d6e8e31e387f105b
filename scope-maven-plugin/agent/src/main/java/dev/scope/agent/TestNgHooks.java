package dev.scope.agent;

import dev.scope.agent.TestResultWriter.RunningTest;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Follows Surefire's TestNG provider. TestNG interleaves classes, so a class ends when its last method and the clean-up
 * after that have ended, or else with the whole run.
 */
final class TestNgHooks {
    private static final String LISTENER = "org.apache.maven.surefire.testng.TestNGReporter";
    private static final List<String> WORKERS =
            Arrays.asList("org.testng.internal.TestMethodWorker", "org.testng.internal.invokers.TestMethodWorker");

    private final LedgerWriter ledger;
    private final TestResultWriter results;
    private final IdentityHashMap<Object, String> classesByMethod = new IdentityHashMap<>();
    private final Map<String, Integer> methodsLeft = new HashMap<>();
    private final Set<String> begun = new HashSet<>();
    private final IdentityHashMap<Object, RunningTest> running = new IdentityHashMap<>();
    private int nextTestId;
    private int openRuns;

    TestNgHooks(LedgerWriter ledger, TestResultWriter results) {
        this.ledger = ledger;
        this.results = results;
    }

    void register(HookRegistry hooks) {
        hooks.before(LISTENER, "onStart", event -> startRun(new ReflectiveObject(event[0])));
        hooks.before(LISTENER, "onFinish", event -> finishRun(new ReflectiveObject(event[0])));
        for (String worker : WORKERS) {
            hooks.before(
                    worker,
                    "invokeBeforeClassMethods",
                    call -> beforeMethod(new ReflectiveObject(call[1]).get("getMethod")));
            hooks.after(
                    worker,
                    "invokeAfterClassMethods",
                    call -> afterMethod(new ReflectiveObject(call[1]).get("getMethod")));
        }
        hooks.before(LISTENER, "onTestStart", event -> start(event[0]));
        hooks.before(LISTENER, "onTestSuccess", event -> results.passed(take(event[0])));
        hooks.before(LISTENER, "onTestFailedButWithinSuccessPercentage", event -> results.passed(take(event[0])));
        hooks.before(LISTENER, "onTestSkipped", event -> skip(event[0]));
        hooks.before(LISTENER, "onTestFailure", event -> results.failed(take(event[0]), thrownIn(event[0])));
    }

    private synchronized void startRun(ReflectiveObject context) {
        if (context.isA("TestRunner")) {
            openRuns++;
            for (ReflectiveObject method : context.get("getAllTestMethods").elements()) {
                if (classesByMethod.put(method.value(), classOf(method)) == null) {
                    methodsLeft.merge(classOf(method), 1, Integer::sum);
                }
            }
        }
    }

    private synchronized void finishRun(ReflectiveObject context) {
        if (context.isA("TestRunner") && --openRuns == 0) {
            classesByMethod.clear();
            methodsLeft.clear();
            begun.clear();
            ledger.endAll();
        }
    }

    private synchronized void beforeMethod(ReflectiveObject method) {
        String testClass = classesByMethod.get(method.value());
        if (testClass != null) {
            begin(testClass);
        }
    }

    private void begin(String testClass) {
        if (begun.add(testClass)) {
            ledger.begin(testClass);
        }
    }

    private synchronized void afterMethod(ReflectiveObject method) {
        String testClass = classesByMethod.remove(method.value());
        if (testClass != null && methodsLeft.merge(testClass, -1, Integer::sum) == 0) {
            ledger.end(testClass);
        }
    }

    private synchronized void start(Object result) {
        begin(classOf(new ReflectiveObject(result)));
        running.put(result, take(result));
    }

    private void skip(Object result) {
        RunningTest test = take(result);
        if (thrownIn(result)
                .filter(why -> String.valueOf(why.getMessage()).startsWith("Skipped after failure"))
                .isPresent()) {
            ledger.cancel(test.testClass());
        }
        results.skipped(test);
    }

    /**
     * Removes and returns the running test of a result, or creates one if it never started. Each new test gets a fresh
     * id, as this provider reruns nothing.
     */
    private synchronized RunningTest take(Object result) {
        RunningTest test = running.remove(result);
        ReflectiveObject described = new ReflectiveObject(result);
        return test != null
                ? test
                : new RunningTest(
                        classOf(described),
                        Integer.toString(nextTestId++),
                        described.get("getName").text());
    }

    private static Optional<Throwable> thrownIn(Object result) {
        return new ReflectiveObject(result).get("getThrowable").throwable();
    }

    private static String classOf(ReflectiveObject methodOrResult) {
        return methodOrResult
                .get("getTestClass")
                .get("getRealClass")
                .get("getName")
                .text();
    }
}
