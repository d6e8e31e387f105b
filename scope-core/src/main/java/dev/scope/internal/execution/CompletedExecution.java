package dev.scope.internal.execution;

import dev.scope.internal.project.reactor.ExecutionId;
import java.util.List;
import java.util.Optional;

/**
 * How one execution went.
 *
 * @param unsupervised why Scope could not follow its classes, in which case the results are empty
 * @param notes sentences about lost forks, thread dumps and lost coverage
 */
public record CompletedExecution(
        ExecutionId id, ExecutionResults results, Optional<String> unsupervised, List<String> notes) {
    public static CompletedExecution unsupervised(ExecutionId id, String why, List<String> notes) {
        return new CompletedExecution(id, ExecutionResults.EMPTY, Optional.of(why), notes);
    }
}
