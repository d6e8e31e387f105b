package dev.scope.internal.selection;

import dev.scope.internal.change.Fallback;
import java.util.List;
import java.util.Set;

/**
 * One verdict for each candidate of an execution.
 *
 * @param whole whether the execution runs as configured, including any tests that are not among its candidates
 */
public record ExecutionDecision(TestExecution execution, List<Verdict> verdicts, boolean whole) {
    /** Returns this decision for an audit: every class runs, and its reason says if selection would have skipped it. */
    public ExecutionDecision audited() {
        return new ExecutionDecision(
                execution,
                verdicts.stream()
                        .map(verdict -> verdict.runs() ? verdict : verdict.because(Reason.audited(verdict.reason())))
                        .toList(),
                true);
    }

    /**
     * Returns this decision with every class skipped, because an earlier command left valid evidence for the execution.
     *
     * @param proof a clause that says which command passed
     */
    public ExecutionDecision reused(String proof) {
        return new ExecutionDecision(
                execution,
                verdicts.stream()
                        .map(verdict -> verdict.runs() ? verdict.because(Reason.reused(proof)) : verdict)
                        .toList(),
                false);
    }

    public static ExecutionDecision everything(TestExecution execution, Fallback fallback) {
        Reason reason = Reason.fullRun(fallback);
        return new ExecutionDecision(
                execution,
                execution.candidates().stream()
                        .map(name -> new Verdict(name, reason, List.of()))
                        .toList(),
                true);
    }

    /**
     * Returns this decision with every class selected that a selected one needs.
     *
     * @param preferred the classes to take first where any one of several is enough
     */
    public ExecutionDecision withPrerequisites(Set<String> preferred) {
        return new ExecutionDecision(
                execution,
                DependencyWidening.withPrerequisites(verdicts, execution.dependencies(), preferred::contains),
                whole);
    }

    public List<String> selected() {
        return verdicts.stream().filter(Verdict::runs).map(Verdict::testClass).toList();
    }

    public List<String> decidedBy(Rule rule) {
        return verdicts.stream()
                .filter(verdict -> verdict.reason().rule() == rule)
                .map(Verdict::testClass)
                .toList();
    }

    public boolean skipsAny() {
        return !verdicts.stream().allMatch(Verdict::runs);
    }

    /** Returns the classes that a footprint could have decided, as no earlier row of the verdict table did. */
    public List<String> leftToFootprints() {
        return verdicts.stream()
                .filter(verdict -> !verdict.reason().rule().precedesFootprints())
                .map(Verdict::testClass)
                .toList();
    }

    public boolean reusesEvidence() {
        return verdicts.stream().anyMatch(verdict -> verdict.reason().rule() == Rule.REUSED);
    }
}
