package dev.scope.internal.execution;

/** What an execution that lost a fork or was retried means for the build. Surefire saw only parts of such a run. */
public enum RecoveryVerdict {
    PASSED,
    /** Tests failed, and {@code testFailureIgnore} lets the build go on. */
    FAILURES_IGNORED,
    /** A class or a fork did not finish, which fails the build even with {@code testFailureIgnore}. */
    UNFINISHED,
    FAILED,
    /** At least {@code failOnFlakeCount} tests passed only when Surefire reran them. */
    TOO_MANY_FLAKES;

    /**
     * Returns the verdict on the results of all attempts.
     *
     * @param ignoresFailures the user's {@code testFailureIgnore}
     * @param failOnFlakeCount the user's {@code failOnFlakeCount}, or 0
     */
    public static RecoveryVerdict of(ExecutionResults results, boolean ignoresFailures, int failOnFlakeCount) {
        if (!results.complete()) {
            return UNFINISHED;
        } else if (!results.green()) {
            return ignoresFailures ? FAILURES_IGNORED : FAILED;
        }
        return !ignoresFailures && failOnFlakeCount > 0 && results.flakyTests() >= failOnFlakeCount
                ? TOO_MANY_FLAKES
                : PASSED;
    }
}
