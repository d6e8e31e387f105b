package dev.scope.maven.execution.supervisor;

import dev.scope.internal.execution.CompletedExecution;
import dev.scope.maven.execution.surefire.FailsafeSummary;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecutionException;

/**
 * The result of a supervised execution.
 *
 * @param failure what Surefire would throw
 * @param summary what Failsafe would write
 * @param unfinished why the build must fail whatever {@code testFailureIgnore} says
 */
public record SupervisionResult(
        CompletedExecution execution,
        Optional<MojoExecutionException> failure,
        FailsafeSummary summary,
        Optional<String> unfinished,
        boolean ignoresFailures) {
    /** Returns whether it is certain that nothing failed, not even a test whose failure the user ignores. */
    public boolean passed() {
        return failure.isEmpty()
                && unfinished.isEmpty()
                && !summary.failed()
                && (execution.unsupervised().isPresent()
                        ? !ignoresFailures
                        : execution.results().green());
    }
}
