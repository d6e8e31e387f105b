package dev.scope.internal.execution;

import dev.scope.internal.execution.ClassAttempt.End;
import dev.scope.internal.support.protocol.TestOutcome;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The final results of an execution: an outcome for every class that was planned or seen.
 *
 * @param failuresOutsideClasses failures that belong to no class
 * @param unexplainedLoss a lost fork that no attempt made up for
 */
public record ExecutionResults(
        List<ClassResult> classes, List<TestResult> failuresOutsideClasses, Optional<String> unexplainedLoss) {
    public static final ExecutionResults EMPTY = new ExecutionResults(List.of(), List.of(), Optional.empty());

    public static ExecutionResults of(List<Attempt> attempts) {
        Map<String, ClassResult> outcomes = new TreeMap<>();
        for (int i = 0; i < attempts.size(); i++) {
            Attempt attempt = attempts.get(i);
            for (String name : attempt.unstarted()) {
                ClassResult earlier = outcomes.get(name);
                if (earlier == null || earlier.finalAttempt().isEmpty()) {
                    outcomes.put(name, unstarted(name, i, attempt));
                }
            }
            for (Map.Entry<String, ClassAttempt> run : attempt.classes().entrySet()) {
                ClassResult now = started(run.getKey(), run.getValue(), i, attempt);
                outcomes.merge(
                        run.getKey(), now, (earlier, later) -> afterLaterAttempt(earlier, later, attempt.plan()));
            }
        }
        return new ExecutionResults(
                List.copyOf(outcomes.values()),
                attempts.stream()
                        .flatMap(attempt -> attempt.failuresOutsideClasses().stream())
                        .toList(),
                RetryRules.unexplainedLoss(attempts));
    }

    private static ClassResult unstarted(String name, int index, Attempt attempt) {
        Optional<String> why = attempt.stopped() ? Optional.of(ClassResult.STOPPED) : attempt.loss();
        Outcome outcome = why.isPresent() ? Outcome.NOT_RUN : Outcome.WITHOUT_TESTS;
        return new ClassResult(name, outcome, why.isEmpty(), 0, index, Optional.empty(), why.orElse(""));
    }

    private static ClassResult started(String name, ClassAttempt run, int index, Attempt attempt) {
        Outcome outcome = outcomeOf(run);
        String detail = run.tests().stream()
                .filter(test -> test.failed() || (test.kind() == TestOutcome.FLAKY && outcome == Outcome.FLAKY))
                .max(Comparator.comparing(TestResult::kind))
                .map(test -> test.name() + ": " + test.message())
                .or(() -> run.end() == End.INTERRUPTED ? attempt.loss() : Optional.empty())
                .orElse(outcome == Outcome.NOT_RUN ? ClassResult.STOPPED : "");
        boolean finished = run.end() != End.INTERRUPTED && outcome != Outcome.NOT_RUN;
        return new ClassResult(name, outcome, finished, 1, index, Optional.of(run), detail);
    }

    private static Outcome outcomeOf(ClassAttempt run) {
        if (run.failedOrInterrupted()) {
            return Outcome.FAILED;
        } else if (run.end() == End.CANCELLED) {
            return Outcome.NOT_RUN;
        } else if (run.has(TestOutcome.FLAKY)) {
            return Outcome.FLAKY;
        } else if (run.ranATest()) {
            return Outcome.PASSED;
        }
        return run.tests().isEmpty() ? Outcome.WITHOUT_TESTS : Outcome.DISABLED;
    }

    /**
     * Combines a class's result so far with its result in a later attempt. A failed class recovers only in a rerun that
     * was planned for it, and only if tests ran and passed there.
     */
    private static ClassResult afterLaterAttempt(ClassResult earlier, ClassResult later, AttemptPlan plan) {
        boolean asked = plan.classes().contains(later.name());
        boolean isRerun = asked && plan.purpose() == AttemptPlan.Purpose.RERUN;
        int attempts = earlier.attempts() + 1;
        if (isRerun && (later.outcome() == Outcome.PASSED || later.outcome() == Outcome.FLAKY)) {
            return new ClassResult(
                    later.name(),
                    Outcome.RECOVERED,
                    true,
                    attempts,
                    later.finalAttemptIndex(),
                    later.finalAttempt(),
                    earlier.detail());
        }
        boolean replaces = earlier.finalAttempt().isEmpty()
                || (later.outcome() == Outcome.FAILED && (isRerun || earlier.outcome() != Outcome.FAILED));
        ClassResult kept = replaces ? later : earlier;
        return new ClassResult(
                kept.name(),
                kept.outcome(),
                kept.finished(),
                attempts,
                kept.finalAttemptIndex(),
                kept.finalAttempt(),
                kept.detail());
    }

    public List<ClassResult> with(Outcome outcome) {
        return classes.stream().filter(result -> result.outcome() == outcome).toList();
    }

    /**
     * Returns whether every class finished and no lost fork is unexplained. If not, the build must fail even with
     * {@code testFailureIgnore}.
     */
    public boolean complete() {
        return unexplainedLoss.isEmpty() && classes.stream().allMatch(ClassResult::finished);
    }

    public boolean green() {
        return complete()
                && failuresOutsideClasses.isEmpty()
                && with(Outcome.FAILED).isEmpty();
    }

    /** Counts the single tests that passed only when Surefire reran them. */
    public long flakyTests() {
        return classes.stream()
                .flatMap(result -> result.tests().stream())
                .filter(test -> test.kind() == TestOutcome.FLAKY)
                .count();
    }
}
