package dev.scope.agent;

import dev.scope.agent.Results.Case;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Follows the JUnit Platform through Surefire's own listener, so a launcher that a test starts is not mistaken for it. */
final class PlatformWatch {
    private static final String LISTENER = "org.apache.maven.surefire.junitplatform.RunListenerAdapter";

    private final Ledger ledger;
    private final Results results;
    private final Map<String, Case> running = new ConcurrentHashMap<>();
    private final Set<String> failed = ConcurrentHashMap.newKeySet();

    PlatformWatch(Ledger ledger, Results results) {
        this.ledger = ledger;
        this.results = results;
    }

    void register(Hooks hooks) {
        hooks.before(LISTENER, "testPlanExecutionStarted", event -> {
            Foreign plan = new Foreign(event[0]);
            expect(plan, plan.get("getRoots"));
        });
        hooks.before(LISTENER, "executionStarted", event -> start(new Foreign(event[0])));
        hooks.before(LISTENER, "executionSkipped", event -> skip(new Foreign(event[0]), new Foreign(event[1]).text()));
        hooks.before(LISTENER, "executionFinished", event -> finish(new Foreign(event[0]), new Foreign(event[1])));
        hooks.before(LISTENER, "testPlanExecutionFinished", event -> ledger.settle());
    }

    private void expect(Foreign plan, Foreign nodes) {
        for (Foreign node : nodes.elements()) {
            if (classOf(node).isEmpty()) {
                expect(plan, plan.get("getChildren", node));
            } else {
                ledger.expect(classOf(node));
            }
        }
    }

    private Case start(Foreign node) {
        String outer = outerUnit(node);
        String own = classOf(node);
        String unit = outer.isEmpty() ? own : outer;
        Case test =
                new Case(unit, idOf(node), node.get("getLegacyReportingName").text());
        running.put(idOf(node), test);
        if (!own.isEmpty()) {
            if (outer.isEmpty()) {
                ledger.begin(unit);
            }
            ledger.alias(unit, own);
            ledger.alias(unit, node.get("getDisplayName").text());
        }
        return test;
    }

    private void skip(Foreign node, String reason) {
        Case test = start(node);
        if (reason.equals("Execution cancelled")) {
            ledger.cancel(test.unit());
        }
        results.skipped(test);
        end(node);
    }

    private void finish(Foreign node, Foreign result) {
        String id = idOf(node);
        Case test = running.containsKey(id) ? running.get(id) : start(node);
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

    private void end(Foreign node) {
        running.remove(idOf(node));
        if (outerUnit(node).isEmpty() && !classOf(node).isEmpty()) {
            ledger.end(classOf(node));
        }
    }

    private String outerUnit(Foreign node) {
        Case parent = running.get(node.get("getParentId").text());
        return parent == null ? "" : parent.unit();
    }

    private static String idOf(Foreign node) {
        return node.get("getUniqueId").text();
    }

    private static String classOf(Foreign node) {
        Foreign source = node.get("getSource");
        return source.isA("ClassSource") ? source.get("getClassName").text() : "";
    }
}
