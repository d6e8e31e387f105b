package dev.scope.maven.execution.supervisor;

import dev.scope.internal.execution.Attempt;
import dev.scope.internal.execution.AttemptLedgers;
import dev.scope.internal.execution.AttemptPlan;
import dev.scope.maven.execution.surefire.SurefireResult;
import dev.scope.maven.execution.surefire.TestOptions;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * The output of one attempt.
 *
 * @param deleted whether the folder of the ledgers was deleted during the attempt, as by another build's clean
 * @param loss how a fork was lost, according to the watchdog or else to Surefire
 * @param userStopped whether Maven is shutting down
 * @param notes where the thread dumps are
 */
record AttemptOutput(
        Instant start,
        SurefireResult surefireResult,
        AttemptLedgers ledgers,
        boolean deleted,
        Optional<String> loss,
        boolean userStopped,
        List<String> notes) {

    /** Returns why nothing can be concluded from the ledgers, or empty if they are reliable. */
    Optional<String> whyUnreliable() {
        if (deleted) {
            return Optional.of("its files in target/scope were deleted while the tests ran");
        }
        boolean silent = ledgers.isEmpty() && loss.isEmpty() && !userStopped;
        return silent ? Optional.of("no test JVM reported to Scope") : ledgers.whyUnreliable();
    }

    /** Returns the attempt in the form that {@code RetryRules} decides on. */
    Attempt asAttempt(AttemptPlan plan, TestOptions options) {
        Attempt attempt = ledgers.attempt(plan, loss.or(this::whyUnreliable), options.stopAfter() > 0);
        if (userStopped) {
            return new Attempt(plan, attempt.classes(), attempt.failuresOutsideClasses(), attempt.loss(), true);
        } else if (whyUnreliable().isPresent()) {
            return attempt.withFailureOutsideClasses(whyUnreliable().get());
        }
        Optional<String> failure = Optional.of(surefireResult)
                .filter(SurefireResult::failed)
                .map(result -> result.message().lines().findFirst().orElse("Failsafe counted a failure"));
        return attempt.reconciledWith(failure, options.ignoresFailures());
    }
}
