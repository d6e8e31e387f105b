package dev.scope.agent;

import dev.scope.agent.TestResultWriter.RunningTest;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Follows the JUnit Platform through Surefire's own listener, so that the events of a launcher that a test starts are
 * ignored.
 */
final class JUnitPlatformHooks {
    private static final String LISTENER = "org.apache.maven.surefire.junitplatform.RunListenerAdapter";

    private final LedgerWriter ledger;
    private final TestResultWriter results;
    private final Map<String, RunningTest> running = new ConcurrentHashMap<>();
    private final Set<String> failed = ConcurrentHashMap.newKeySet();

    JUnitPlatformHooks(LedgerWriter ledger, TestResultWriter results) {
        this.ledger = ledger;
        this.results = results;
    }

    void register(HookRegistry hooks) {
        hooks.before(LISTENER, "testPlanExecutionStarted", event -> {
            ReflectiveObject plan = new ReflectiveObject(event[0]);
            expect(plan, plan.get("getRoots"));
        });
        hooks.before(LISTENER, "executionStarted", event -> start(new ReflectiveObject(event[0])));
        hooks.before(
                LISTENER,
                "executionSkipped",
                event -> skip(new ReflectiveObject(event[0]), new ReflectiveObject(event[1]).text()));
        hooks.before(
                LISTENER,
                "executionFinished",
                event -> finish(new ReflectiveObject(event[0]), new ReflectiveObject(event[1])));
        hooks.before(LISTENER, "testPlanExecutionFinished", event -> ledger.endAll());
    }

    private void expect(ReflectiveObject plan, ReflectiveObject nodes) {
        for (ReflectiveObject node : nodes.elements()) {
            if (classOf(node).isEmpty()) {
                expect(plan, plan.get("getChildren", node));
            } else {
                ledger.expect(classOf(node));
            }
        }
    }

    private RunningTest start(ReflectiveObject node) {
        String outer = outerClass(node);
        String own = classOf(node);
        String testClass = outer.isEmpty() ? own : outer;
        RunningTest test = new RunningTest(
                testClass, idOf(node), node.get("getLegacyReportingName").text());
        running.put(idOf(node), test);
        if (!own.isEmpty()) {
            if (outer.isEmpty()) {
                ledger.begin(testClass);
            }
            ledger.alias(testClass, own);
            ledger.alias(testClass, node.get("getDisplayName").text());
        }
        return test;
    }

    private void skip(ReflectiveObject node, String reason) {
        RunningTest test = start(node);
        if (reason.equals("Execution cancelled")) {
            ledger.cancel(test.testClass());
        }
        results.skipped(test);
        end(node);
    }

    private void finish(ReflectiveObject node, ReflectiveObject result) {
        String id = idOf(node);
        RunningTest test = running.containsKey(id) ? running.get(id) : start(node);
        String status = result.get("getStatus").text();
        if (status.equals("FAILED")) {
            failed.add(id);
            results.failed(test, result.get("getThrowable").throwable());
        } else if (status.equals("ABORTED")) {
            results.skipped(test);
        } else if (failed.remove(id) || node.get("isTest").value().equals(true)) {
            results.passed(test);
        }
        end(node);
    }

    private void end(ReflectiveObject node) {
        running.remove(idOf(node));
        if (outerClass(node).isEmpty() && !classOf(node).isEmpty()) {
            ledger.end(classOf(node));
        }
    }

    private String outerClass(ReflectiveObject node) {
        RunningTest parent = running.get(node.get("getParentId").text());
        return parent == null ? "" : parent.testClass();
    }

    private static String idOf(ReflectiveObject node) {
        return node.get("getUniqueId").text();
    }

    private static String classOf(ReflectiveObject node) {
        ReflectiveObject source = node.get("getSource");
        return source.isA("ClassSource") ? source.get("getClassName").text() : "";
    }
}
