package dev.scope.internal.execution;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.support.protocol.TestOutcome;
import dev.scope.internal.support.text.Words;

/**
 * The result of one test, or of the set-up around several, in one attempt.
 *
 * @param trace the start of the stack trace, if the test failed
 */
public record TestResult(String name, TestOutcome kind, long millis, String trace) {
    private static final int LONGEST_MESSAGE = 500;

    public boolean failed() {
        return kind.compareTo(TestOutcome.TIMEOUT) >= 0;
    }

    /** Returns whether the test failed in a way that is never retried, which is any but a timeout. */
    boolean isFinalFailure() {
        return failed() && kind != TestOutcome.TIMEOUT;
    }

    /**
     * Returns the exception and its message joined into one line, as assertion libraries put the values on later lines.
     */
    public String message() {
        return Words.shorten(
                trace.lines()
                        .takeWhile(line -> !line.startsWith("\tat "))
                        .collect(joining(" "))
                        .strip()
                        .replaceAll("\\s+", " "),
                LONGEST_MESSAGE);
    }

    /**
     * Returns the combined result of this run and a rerun: flaky if a failure is followed by a pass, and otherwise the
     * worse of the two.
     */
    TestResult then(TestResult rerun) {
        if (rerun.kind == TestOutcome.PASSED && failed()) {
            return new TestResult(name, TestOutcome.FLAKY, millis, trace);
        }
        return worse(rerun);
    }

    TestResult worse(TestResult other) {
        return other.kind.compareTo(kind) > 0 ? other : this;
    }
}
