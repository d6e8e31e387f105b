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
 * @param loss how a fork was lost, according to the watchdog or else to Surefire
 * @param userStopped whether Maven is shutting down
 * @param notes where the thread dumps are
 */
record AttemptOutput(
        Instant start,
        SurefireResult surefireResult,
        AttemptLedgers ledgers,
        Optional<String> loss,
        boolean userStopped,
        List<String> notes) {

    /** Returns the attempt as the retry table needs it. */
    Attempt asAttempt(AttemptPlan plan, TestOptions options) {
        Attempt attempt = ledgers.attempt(plan, loss, options.stopAfter() > 0);
        if (userStopped) {
            return new Attempt(plan, attempt.classes(), attempt.failuresOutsideClasses(), attempt.loss(), true);
        } else if (ledgers.whyUnreliable().isPresent()) {
            return attempt.withFailureOutsideClasses(ledgers.whyUnreliable().get());
        }
        Optional<String> failure = Optional.of(surefireResult)
                .filter(SurefireResult::failed)
                .map(result -> result.message().lines().findFirst().orElse("Failsafe counted a failure"));
        return attempt.reconciledWith(failure, options.ignoresFailures());
    }
}
