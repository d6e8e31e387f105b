package dev.scope.internal.execution;

import dev.scope.internal.execution.AttemptPlan.Purpose;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The retry table: the rules that decide which attempt, if any, follows those made so far. */
public final class RetryRules {
    private RetryRules() {}

    /**
     * Returns what to run after these attempts, or empty if the execution is over.
     *
     * @param stopAfter the user's {@code skipAfterFailureCount}, or 0
     */
    public static Optional<AttemptPlan> next(List<Attempt> attempts, int stopAfter) {
        Attempt last = attempts.get(attempts.size() - 1);
        if (last.stopped()) {
            return Optional.empty();
        }
        if (last.loss().isPresent() && last.madeProgress() && !last.unstarted().isEmpty()) {
            boolean userStops = stopAfter > 0
                    && attempts.stream()
                                    .flatMap(Attempt::tests)
                                    .filter(TestResult::failed)
                                    .count()
                            >= stopAfter;
            return userStops ? Optional.empty() : Optional.of(new AttemptPlan(Purpose.REST, last.unstarted()));
        }
        if (attempts.stream().anyMatch(RetryRules::hasFinalFailure)
                || unexplainedLoss(attempts).isPresent()) {
            return Optional.empty();
        }
        return awaitingRerun(attempts).findFirst().map(name -> new AttemptPlan(Purpose.RERUN, Set.of(name)));
    }

    /**
     * Returns whether the attempt has a failure that is never retried. That includes any failure or interruption of a
     * class that the plan does not name, as such a class cannot be run alone.
     */
    private static boolean hasFinalFailure(Attempt attempt) {
        return !attempt.failuresOutsideClasses().isEmpty()
                || attempt.classes().entrySet().stream()
                        .anyMatch(run -> attempt.plan().classes().contains(run.getKey())
                                ? run.getValue().hasFinalFailure()
                                : run.getValue().failedOrInterrupted());
    }

    private static Stream<String> awaitingRerun(List<Attempt> attempts) {
        Set<String> rerun = attempts.stream()
                .map(Attempt::plan)
                .filter(plan -> plan.purpose() == Purpose.RERUN)
                .flatMap(plan -> plan.classes().stream())
                .collect(Collectors.toSet());
        return attempts.stream()
                .flatMap(attempt -> attempt.classes().entrySet().stream())
                .filter(run -> run.getValue().failedOrInterrupted() && !rerun.contains(run.getKey()))
                .map(Map.Entry::getKey);
    }

    /**
     * Returns the first loss of a fork that neither interrupted a class nor kept one from starting, if there is one. No
     * attempt can make up for such a loss, and it may be a failed clean-up after the last class, so it fails the
     * execution.
     */
    static Optional<String> unexplainedLoss(List<Attempt> attempts) {
        for (int i = 0; i < attempts.size(); i++) {
            Attempt attempt = attempts.get(i);
            boolean delayedClasses = i + 1 < attempts.size()
                    && attempts.get(i + 1).plan().purpose() == Purpose.REST
                    && attempts.get(i + 1).madeProgress();
            if (attempt.loss().isPresent() && !attempt.interruptedAClass() && !delayedClasses) {
                return attempt.loss();
            }
        }
        return Optional.empty();
    }
}
