package dev.scope.internal.report.model;

/**
 * The result of one test execution or check, as evidence stores it.
 *
 * @param content identifies what it ran on: the tree for a test execution, and a digest of the check and its inputs for
 *     a check
 * @param pruned whether the build dropped the check from a module, so that it counts only for that build's base
 */
public record Finding(String subject, String content, Result result, boolean pruned) {
    public Finding(String subject, String content, Result result) {
        this(subject, content, result, false);
    }

    /** The results of a test execution or check, from best to worst. */
    public enum Result {
        PASSED,
        /** Nothing failed, but the execution or check did not run in full. */
        PARTIAL,
        /**
         * The execution or check has not ended. This is stored before it starts, so that a killed build cannot hide a
         * failure.
         */
        UNFINISHED,
        FAILED
    }

    Finding as(Result other) {
        return new Finding(subject, content, other, pruned);
    }

    public Finding prunedIf(boolean dropped) {
        return new Finding(subject, content, result, pruned || dropped);
    }
}
