package dev.scope.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.agent.TestResultWriter.RunningTest;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;

class TestResultWriterTest extends ForkTestBase {
    private final RunningTest test = new RunningTest("CartTest", "7", "adds");

    private String traceOf(Throwable thrown) throws IOException {
        fork.results.failed(test, Optional.of(thrown));
        return fork.lines().get(1).get(7);
    }

    @Test
    void aResultHoldsTheClassIdNameOutcomeDurationAndTrace() throws IOException {
        fork.results.passed(test);

        assertThat(String.join("|", fork.lines().get(1)))
                .matches("\\d+\\|TEST\\|CartTest\\|7\\|adds\\|PASSED\\|\\d+\\|");
    }

    @Test
    void whatWasThrownDecidesTheOutcome() throws Exception {
        fork.results.skipped(test);
        fork.results.failed(test, Optional.of(new AssertionError()));
        fork.results.failed(test, Optional.of(new TimeoutException()));
        fork.results.failed(test, Optional.empty());
        fork.results.failed(
                test, Optional.of(fork.exception("org.junit.runners.model.TestTimedOutException", "org.junit.Timer")));

        assertThat(fork.lines().stream().skip(1).map(words -> words.get(5)))
                .containsExactly("SKIPPED", "ASSERTION", "ERROR", "ERROR", "TIMEOUT");
    }

    @Test
    void aFailureKeepsItsMessageAndCause() throws IOException {
        Throwable failure = new AssertionError("expected 1", new IOException("full"));
        failure.setStackTrace(new StackTraceElement[0]);

        assertThat(traceOf(failure))
                .startsWith("java.lang.AssertionError: expected 1")
                .contains("Caused by: java.io.IOException: full");
    }

    @Test
    void aLongTraceIsCut() throws IOException {
        assertThat(traceOf(new AssertionError("x".repeat(9_000)))).hasSize(8_000);
    }

    @Test
    void anExceptionThatCannotPrintItselfIsNamed() throws IOException {
        assertThat(traceOf(new Unprintable())).isEqualTo("dev.scope.agent.TestResultWriterTest$Unprintable");
    }

    private static final class Unprintable extends RuntimeException {
        @Override
        public void printStackTrace(PrintWriter writer) {
            throw new UnsupportedOperationException();
        }
    }
}
