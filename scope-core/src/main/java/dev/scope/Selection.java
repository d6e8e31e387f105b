package dev.scope;

import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Impact;
import java.util.List;

/** A verdict for every test class of a project. */
public final class Selection {
    private final Impact impact;
    private final List<TestVerdict> tests;

    Selection(Impact impact, List<ExecutionDecision> decisions) {
        this.impact = impact;
        this.tests = decisions.stream()
                .flatMap(decided -> decided.verdicts().stream()
                        .map(verdict -> new TestVerdict(decided.execution().module(), verdict)))
                .toList();
    }

    /** Returns whether every test class runs because no selection was possible or allowed. */
    public boolean isFull() {
        return impact.fallback().isPresent();
    }

    /** Returns why every test class runs, or else what was compared. The text is for people, and may change. */
    public String reason() {
        return impact.reason();
    }

    /** Returns the verdicts, in the order of the modules and then by class name. */
    public List<TestVerdict> tests() {
        return tests;
    }
}
