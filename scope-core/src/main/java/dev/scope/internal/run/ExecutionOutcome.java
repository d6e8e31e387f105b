package dev.scope.internal.run;

import java.util.List;
import java.util.Optional;

/**
 * How one execution went.
 *
 * @param unsupervised why Scope could not follow its classes, in which case the books are empty
 * @param notes sentences about lost forks, thread dumps and lost coverage
 */
public record ExecutionOutcome(
        String module, String execution, Books books, Optional<String> unsupervised, List<String> notes) {

    public static ExecutionOutcome unsupervised(String module, String execution, String why, List<String> notes) {
        return new ExecutionOutcome(module, execution, Books.EMPTY, Optional.of(why), notes);
    }
}
