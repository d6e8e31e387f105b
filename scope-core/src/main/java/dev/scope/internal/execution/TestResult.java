package dev.scope.internal.execution;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.support.protocol.TestOutcome;
import dev.scope.internal.support.text.Words;

/**
 * What one test, or the set-up around some, came to in one attempt.
 *
 * @param trace the start of the stack trace, if it failed
 */
public record TestResult(String name, TestOutcome kind, long millis, String trace) {
    private static final int MOST_MESSAGE = 500;

    public boolean failed() {
        return kind.compareTo(TestOutcome.TIMEOUT) >= 0;
    }

    /** Failed in a way that is never retried. */
    public boolean isFinalFailure() {
        return failed() && kind != TestOutcome.TIMEOUT;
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
        return failed() ? new TestResult(name, TestOutcome.FLAKY, millis, trace) : this;
    }

    /** This result followed by that of a rerun. */
    TestResult then(TestResult rerun) {
        if (rerun.kind == TestOutcome.PASSED && failed()) {
            return asFlaky();
        }
        return rerun.kind.compareTo(kind) > 0 ? rerun : this;
    }
}
