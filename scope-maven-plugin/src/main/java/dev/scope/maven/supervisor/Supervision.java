package dev.scope.maven.supervisor;

import dev.scope.internal.run.ExecutionOutcome;
import dev.scope.maven.surefire.FailsafeSummary;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecutionException;

/**
 * The end of a supervised execution.
 *
 * @param failure what Surefire would throw
 * @param summary what Failsafe would write
 * @param unfinished why the build must fail whatever {@code testFailureIgnore} says
 */
public record Supervision(
        ExecutionOutcome outcome,
        Optional<MojoExecutionException> failure,
        FailsafeSummary summary,
        Optional<String> unfinished,
        boolean ignoresFailures) {
    /** Whether it is certain that nothing failed, not even a test whose failure the user ignores. */
    public boolean passed() {
        return failure.isEmpty()
                && unfinished.isEmpty()
                && !summary.failed()
                && (outcome.unsupervised().isPresent()
                        ? !ignoresFailures
                        : outcome.books().green());
    }
}
