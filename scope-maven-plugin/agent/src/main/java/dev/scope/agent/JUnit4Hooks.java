package dev.scope.agent;

import dev.scope.agent.TestResultWriter.RunningTest;
import dev.scope.internal.support.protocol.LedgerEntry;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/** Follows Surefire's two JUnit 4 providers: the plain one, and the one for categories and parallel runs. */
final class JUnit4Hooks {
    private static final String SUREFIRE = "org.apache.maven.surefire.";
    private static final String PROVIDER = SUREFIRE + "junit4.JUnit4Provider";
    private static final String LISTENER = SUREFIRE + "common.junit4.JUnit4RunListener";
    private static final String SUITE = "org.junit.runners.Suite";

    private final LedgerWriter ledger;
    private final TestResultWriter results;
    private final Map<Object, RunningTest> running = new HashMap<>();
    private final IdentityHashMap<Object, String> classesByRunner = new IdentityHashMap<>();
    private final Map<Object, String> classesByDescription = new HashMap<>();
    private final Set<String> aliases = new HashSet<>();

    /**
     * The class that the plain provider is running; always empty under the provider for categories and parallel runs.
     */
    private String current = "";

    private boolean failedInRound;

    JUnit4Hooks(LedgerWriter ledger, TestResultWriter results) {
        this.ledger = ledger;
        this.results = results;
    }

    void register(HookRegistry hooks) {
        hooks.before(PROVIDER, "executeTestSet", call -> beginClass(((Class<?>) call[0]).getName()));
        hooks.after(PROVIDER, "executeTestSet", call -> endClass());
        hooks.after("org.junit.internal.requests.ClassRequest", "<init>", made -> nextRound());
        hooks.after(SUITE, "<init>", made -> nextRound());
        hooks.before(SUITE, "runChild", call -> beginRunner(call[0], call[1]));
        hooks.after(SUITE, "runChild", call -> endRunner(call[0]));
        hooks.after("org.junit.runner.notification.StoppedByUserException", "<init>", made -> cancel());
        hooks.before(LISTENER, "testStarted", event -> start(new ReflectiveObject(event[0])));
        hooks.before(LISTENER, "testFinished", event -> finish(event[0]));
        hooks.before(LISTENER, "testIgnored", event -> results.skipped(take(new ReflectiveObject(event[0]))));
        hooks.before(
                LISTENER,
                "testAssumptionFailure",
                event -> results.skipped(take(new ReflectiveObject(event[0]).get("getDescription"))));
        hooks.before(LISTENER, "testFailure", event -> fail(new ReflectiveObject(event[0])));
    }

    /**
     * Separates a rerun from the run before it, since two tests of one run can have the same description. For each run,
     * the plain provider makes a new request and the other a new suite.
     */
    private synchronized void nextRound() {
        if (failedInRound) {
            failedInRound = false;
            ledger.write(LedgerEntry.NEXT_ROUND);
        }
    }

    private synchronized void fail(ReflectiveObject failure) {
        failedInRound = true;
        results.failed(
                take(failure.get("getDescription")), failure.get("getException").throwable());
    }

    private synchronized void beginClass(String name) {
        current = name;
        ledger.begin(name);
    }

    private synchronized void endClass() {
        ledger.end(current);
        current = "";
    }

    private synchronized void cancel() {
        ledger.cancel(current);
    }

    /**
     * Begins a test class under the provider for categories and parallel runs. That provider runs classes as children
     * of unnamed suites, with a notifier of its own.
     */
    private synchronized void beginRunner(Object runner, Object notifier) {
        if (!current.isEmpty() || !notifier.getClass().getName().startsWith(SUREFIRE)) {
            return;
        }
        ReflectiveObject description = new ReflectiveObject(runner).get("getDescription");
        if (description.get("getTestClass").isPresent() && !classesByDescription.containsKey(description.value())) {
            String testClass = description.get("getClassName").text();
            classesByRunner.put(runner, testClass);
            assign(description, testClass);
            ledger.begin(testClass);
        }
    }

    private void assign(ReflectiveObject description, String testClass) {
        classesByDescription.put(description.value(), testClass);
        description.get("getChildren").elements().forEach(child -> assign(child, testClass));
    }

    private synchronized void endRunner(Object runner) {
        String testClass = classesByRunner.remove(runner);
        if (testClass != null) {
            classesByDescription.values().removeIf(testClass::equals);
            ledger.end(testClass);
        }
    }

    private synchronized void start(ReflectiveObject description) {
        running.put(description.value(), testOf(description));
    }

    private synchronized void finish(Object description) {
        RunningTest test = running.remove(description);
        if (test != null) {
            results.passed(test);
        }
    }

    /**
     * Returns the described test and removes it from the running ones, so that it does not count as passed when it
     * finishes.
     */
    private synchronized RunningTest take(ReflectiveObject description) {
        RunningTest test = running.remove(description.value());
        return test == null ? testOf(description) : test;
    }

    private RunningTest testOf(ReflectiveObject description) {
        String testClass = classesByDescription.getOrDefault(description.value(), current);
        // "method(class)". JUnit before 4.6 has no getters for the parts.
        String id = description.get("getDisplayName").text();
        int split = id.endsWith(")") ? id.lastIndexOf('(') : -1;
        String className = split < 0 ? id : id.substring(split + 1, id.length() - 1);
        if (aliases.add(testClass + " " + className)) {
            ledger.alias(testClass, className);
        }
        return new RunningTest(testClass, id, split < 0 ? id : id.substring(0, split));
    }
}
