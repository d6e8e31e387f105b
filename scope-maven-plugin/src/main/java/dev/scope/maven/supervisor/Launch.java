package dev.scope.maven.supervisor;

import dev.scope.internal.run.Attempt;
import dev.scope.internal.run.Ledgers;
import dev.scope.internal.run.Plan;
import dev.scope.internal.run.TestResult;
import dev.scope.maven.surefire.Call;
import dev.scope.maven.surefire.TestOptions;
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
record Launch(
        Instant start, Call call, Ledgers ledgers, Optional<String> loss, boolean userStopped, List<String> notes) {

    /** Where the ledgers and Surefire disagree about an attempt that lost no fork, Surefire is right. */
    Attempt asAttempt(Plan plan, TestOptions options) {
        Attempt attempt = ledgers.attempt(plan, loss, options.stopAfter() > 0);
        if (userStopped) {
            return new Attempt(plan, attempt.runs(), attempt.strays(), attempt.loss(), true);
        } else if (ledgers.blindness().isPresent()) {
            return attempt.withStray(ledgers.blindness().get());
        } else if (attempt.loss().isPresent()) {
            return attempt;
        } else if (call.failed()) {
            return attempt.tests().anyMatch(TestResult::failed)
                    ? attempt
                    : attempt.withStray(call.message().lines().findFirst().orElse("Failsafe counted a failure"));
        }
        return options.ignoresFailures() ? attempt : attempt.acquitted();
    }
}
