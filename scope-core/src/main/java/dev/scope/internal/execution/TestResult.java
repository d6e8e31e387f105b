package dev.scope.internal.execution;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.support.text.Words;

/**
 * What one test, or the set-up around some, came to in one attempt.
 *
 * @param trace the start of the stack trace, if it failed
 */
public record TestResult(String name, Kind kind, long millis, String trace) {
    private static final int MOST_MESSAGE = 500;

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
    public boolean isFinalFailure() {
        return failed() && kind != Kind.TIMEOUT;
    }

    /** The exception and its message, on one line: assertion libraries put the values on later ones. */
    public String message() {
        return Words.shorten(
                trace.lines()
                        .takeWhile(line -> !line.startsWith("\tat "))
                        .collect(joining(" "))
                        .strip()
                        .replaceAll("\\s+", " "),
                MOST_MESSAGE);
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
