package dev.scope.agent;

import dev.scope.internal.support.protocol.LedgerEntry;
import dev.scope.internal.support.protocol.TestOutcome;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** Writes the results of single tests to the ledger. */
final class TestResultWriter {
    private static final int MOST_STACK_TRACE = 8_000;

    private final LedgerWriter ledger;
    private final TimeoutDetector timeouts;

    /** A test that has started. Its id is the same when Surefire reruns it. */
    static final class RunningTest {
        private final String testClass;
        private final String id;
        private final String name;
        private final long start = System.nanoTime();

        /**
         * Creates a test that starts now.
         *
         * @param testClass the outermost class that the test runs through, or empty if there is none
         */
        RunningTest(String testClass, String id, String name) {
            this.testClass = testClass;
            this.id = id;
            this.name = name;
        }

        String testClass() {
            return testClass;
        }
    }

    TestResultWriter(LedgerWriter ledger, TimeoutDetector timeouts) {
        this.ledger = ledger;
        this.timeouts = timeouts;
    }

    void passed(RunningTest test) {
        write(test, TestOutcome.PASSED, "");
    }

    void skipped(RunningTest test) {
        write(test, TestOutcome.SKIPPED, "");
    }

    void failed(RunningTest test, Optional<Throwable> thrown) {
        write(
                test,
                thrown.map(this::outcomeOf).orElse(TestOutcome.ERROR),
                thrown.map(TestResultWriter::stackTrace).orElse(""));
    }

    private TestOutcome outcomeOf(Throwable thrown) {
        if (thrown instanceof AssertionError) {
            return TestOutcome.ASSERTION;
        }
        return timeouts.isTimeout(thrown) ? TestOutcome.TIMEOUT : TestOutcome.ERROR;
    }

    private static String stackTrace(Throwable thrown) {
        StringWriter stackTrace = new StringWriter();
        try {
            thrown.printStackTrace(new PrintWriter(stackTrace));
        } catch (RuntimeException e) {
            // A mocked exception cannot print itself.
            return thrown.getClass().getName();
        }
        return stackTrace
                .getBuffer()
                .substring(0, Math.min(MOST_STACK_TRACE, stackTrace.getBuffer().length()));
    }

    private void write(RunningTest test, TestOutcome outcome, String stackTrace) {
        long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - test.start);
        ledger.write(
                LedgerEntry.TEST,
                test.testClass,
                test.id,
                test.name,
                outcome.name(),
                Long.toString(millis),
                stackTrace);
    }
}
