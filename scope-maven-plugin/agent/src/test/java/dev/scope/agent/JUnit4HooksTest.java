package dev.scope.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JUnit4HooksTest extends ForkTestBase {
    private static final String LISTENER = "org.apache.maven.surefire.common.junit4.JUnit4RunListener";
    private static final Description ADDS = new Description("adds(CartTest)");

    private record Description(String getDisplayName) {}

    private record Failure(Description getDescription, Throwable getException) {}

    @BeforeEach
    void register() {
        new JUnit4Hooks(fork.ledger, fork.results).register(fork.hooks);
    }

    /** Returns the name and outcome of each result. */
    private List<String> results() throws IOException {
        assertThat(fork.entries()).noneMatch(line -> line.startsWith("UNRELIABLE"));
        return fork.lines().stream()
                .filter(words -> words.get(1).equals("TEST"))
                .map(words -> words.get(4) + " " + words.get(5))
                .toList();
    }

    @Test
    void aClassBeginsAndEndsWithItsTestSet() throws Exception {
        fork.call("org.apache.maven.surefire.junit4.JUnit4Provider", "executeTestSet", String.class);

        assertThat(fork.entries()).containsExactly("BEGIN java.lang.String", "END java.lang.String");
    }

    @Test
    void aTestThatFinishesWithoutAFailurePassed() throws Exception {
        fork.call(LISTENER, "testStarted", ADDS);
        fork.call(LISTENER, "testFinished", ADDS);

        assertThat(results()).containsExactly("adds PASSED");
    }

    @ParameterizedTest
    @CsvSource({"testFailure, adds ASSERTION", "testAssumptionFailure, adds SKIPPED"})
    void aTestThatFailedOrWasAbortedDoesNotAlsoPassWhenItFinishes(String event, String result) throws Exception {
        fork.call(LISTENER, "testStarted", ADDS);
        fork.call(LISTENER, event, new Failure(ADDS, new AssertionError()));
        fork.call(LISTENER, "testFinished", ADDS);

        assertThat(results()).containsExactly(result);
    }

    @Test
    void anIgnoredTestAndAFailedSetUpCountAlthoughTheyNeverStarted() throws Exception {
        fork.call(LISTENER, "testIgnored", new Description("adds[f(1)](CartTest)"));
        fork.call(LISTENER, "testFailure", new Failure(new Description("CartTest"), new IllegalStateException()));

        assertThat(results()).containsExactly("adds[f(1)] SKIPPED", "CartTest ERROR");
    }

    @Test
    void aStopByTheUserIsACancellation() throws Exception {
        fork.exception("org.junit.runner.notification.StoppedByUserException", "org.junit.Notifier");

        assertThat(fork.entries()).containsExactly("CANCEL ");
    }
}
