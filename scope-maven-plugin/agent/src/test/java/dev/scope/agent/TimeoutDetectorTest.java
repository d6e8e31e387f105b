package dev.scope.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimeoutDetectorTest extends ForkTestBase {
    private static final String JUPITER = "org.junit.jupiter.engine.extension.TimeoutExceptionFactory";

    private Throwable collected(Throwable thrown, String maker) throws ReflectiveOperationException {
        thrown.setStackTrace(new StackTraceElement[] {new StackTraceElement(maker, "create", null, 1)});
        fork.call("org.junit.platform.engine.support.hierarchical.ThrowableCollector", "add", thrown);
        return thrown;
    }

    private boolean isTimeoutWith(Throwable suppressed) throws ReflectiveOperationException {
        Throwable timeout = collected(new TimeoutException(), JUPITER);
        timeout.addSuppressed(suppressed);
        return fork.timeouts.isTimeout(timeout);
    }

    @Test
    void jupitersTimeoutStaysOneAfterItsStackTraceIsPruned() throws Exception {
        Throwable timeout = collected(new TimeoutException(), JUPITER);
        timeout.setStackTrace(new StackTraceElement[0]);

        assertThat(fork.timeouts.isTimeout(timeout)).isTrue();
    }

    @Test
    void aTestsOwnTimeoutExceptionAndJupitersOtherExceptionsAreNoTimeouts() throws Exception {
        assertThat(fork.timeouts.isTimeout(collected(new TimeoutException(), "shop.CartTest")))
                .isFalse();
        assertThat(fork.timeouts.isTimeout(collected(new IllegalStateException(), JUPITER)))
                .isFalse();
    }

    @ParameterizedTest
    @CsvSource({
        "org.junit.runners.model.TestTimedOutException, org.junit.internal.FailOnTimeout, true",
        "org.junit.runners.model.TestTimedOutException, shop.CartTest, false",
        "org.testng.internal.thread.ThreadTimeoutException, org.testng.internal.Invoker, true",
        "org.testng.internal.thread.ThreadTimeoutException, shop.CartTest, false"
    })
    void theExceptionOfJUnit4OrTestNgIsATimeoutOnlyIfTheFrameworkMadeIt(String type, String maker, boolean timeout)
            throws Exception {
        assertThat(fork.timeouts.isTimeout(fork.exception(type, maker))).isEqualTo(timeout);
    }

    @Test
    void aTimeoutMayCarryTheInterruptionThatItCausedOrAnotherTimeout() throws Exception {
        assertThat(isTimeoutWith(new InterruptedException())).isTrue();
        assertThat(isTimeoutWith(new ClosedByInterruptException())).isTrue();
        assertThat(isTimeoutWith(new UncheckedIOException(new InterruptedIOException())))
                .isTrue();
        assertThat(isTimeoutWith(collected(new TimeoutException(), JUPITER))).isTrue();
    }

    @Test
    void aTimeoutThatCarriesAnotherFailureIsNone() throws Exception {
        assertThat(isTimeoutWith(new IllegalStateException("clean-up"))).isFalse();
        assertThat(isTimeoutWith(new AssertionError("late", new InterruptedException())))
                .isFalse();
    }

    @Test
    void aCycleOfCausesIsNoInterruption() throws Exception {
        Exception first = new Exception();
        first.initCause(new Exception(first));

        assertThat(isTimeoutWith(first)).isFalse();
    }
}
