package dev.scope.maven.execution.supervisor;

import dev.scope.internal.execution.Attempt;
import dev.scope.internal.execution.AttemptLedgers;
import dev.scope.internal.execution.AttemptPlan;
import dev.scope.internal.execution.TestResult;
import dev.scope.maven.execution.surefire.SurefireResult;
import dev.scope.maven.execution.surefire.TestOptions;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/**
 * What one attempt left.
 *
 * @param loss how a fork was lost, by the watchdog's account or else by Surefire's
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

    /** Where the ledgers and Surefire disagree about an attempt that lost no fork, Surefire is right. */
    Attempt asAttempt(AttemptPlan plan, TestOptions options) {
        Attempt attempt = ledgers.attempt(plan, loss, options.stopAfter() > 0);
        if (userStopped) {
            return new Attempt(plan, attempt.classes(), attempt.failuresOutsideClasses(), attempt.loss(), true);
        } else if (ledgers.whyUnreliable().isPresent()) {
            return attempt.withFailureOutsideClasses(ledgers.whyUnreliable().get());
        } else if (attempt.loss().isPresent()) {
            return attempt;
        } else if (surefireResult.failed()) {
            return attempt.tests().anyMatch(TestResult::failed)
                    ? attempt
                    : attempt.withFailureOutsideClasses(
                            surefireResult.message().lines().findFirst().orElse("Failsafe counted a failure"));
        }
        return options.ignoresFailures() ? attempt : attempt.withFailuresAsFlaky();
    }
}
