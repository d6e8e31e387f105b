package dev.scope.internal.execution;

import java.util.List;
import java.util.Optional;

/**
 * How one execution went.
 *
 * @param unsupervised why Scope could not follow its classes, in which case the books are empty
 * @param notes sentences about lost forks, thread dumps and lost coverage
 */
public record CompletedExecution(
        String module, String execution, ExecutionResults results, Optional<String> unsupervised, List<String> notes) {

    public static CompletedExecution unsupervised(String module, String execution, String why, List<String> notes) {
        return new CompletedExecution(module, execution, ExecutionResults.EMPTY, Optional.of(why), notes);
    }
}
