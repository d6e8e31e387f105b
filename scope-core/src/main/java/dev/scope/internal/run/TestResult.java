package dev.scope.internal.run;

/**
 * What one test, or the set-up around some, came to in one attempt.
 *
 * @param trace the start of the stack trace, if it failed
 */
public record TestResult(String name, Kind kind, long millis, String trace) {
    /** From best to worst. */
    public enum Kind {
        SKIPPED,
        PASSED,
        /** Failed, and then passed one of Surefire's own reruns. */
        FLAKY,
        /** The test framework ended it. */
        TIMEOUT,
        ERROR,
        ASSERTION
    }

    public boolean failed() {
        return kind.compareTo(Kind.TIMEOUT) >= 0;
    }

    /** Failed in a way that is never retried. */
    public boolean failedForGood() {
        return failed() && kind != Kind.TIMEOUT;
    }

    /** The first line of the trace. */
    public String message() {
        return trace.lines().findFirst().orElse("");
    }

    TestResult asFlaky() {
        return failed() ? new TestResult(name, Kind.FLAKY, millis, trace) : this;
    }

    /** This result followed by that of a rerun. */
    TestResult then(TestResult rerun) {
        if (rerun.kind == Kind.PASSED && failed()) {
            return asFlaky();
        }
        return rerun.kind.compareTo(kind) > 0 ? rerun : this;
    }
}
