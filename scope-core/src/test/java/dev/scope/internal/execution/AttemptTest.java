package dev.scope.internal.execution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.support.protocol.TestOutcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class AttemptTest {
    private static final Optional<String> NONE = Optional.empty();
    private static final Optional<String> FAILURE = Optional.of("There are test failures.");

    private static Attempt attempt(TestOutcome outcome, Optional<String> loss) {
        ClassAttempt run = new ClassAttempt(
                ClassAttempt.End.FINISHED, 7, List.of(new TestResult("adds", outcome, 5, "trace")), Set.of("A$Inner"));
        return new Attempt(AttemptPlan.first(List.of("A")), Map.of("A", run), List.of(), loss, false);
    }

    @ParameterizedTest
    @EnumSource
    void surefiresSilenceChangesNoTestsResult(TestOutcome seen) {
        assertThat(attempt(seen, NONE).reconciledWith(NONE, false)).isEqualTo(attempt(seen, NONE));
    }

    @Test
    void surefireClearsOnlyTheFailuresThatNobodyElseSaw() {
        TestResult setUp = new TestResult("engine", TestOutcome.ERROR, 0, "set-up");
        List<TestResult> both = List.of(setUp, ForkLedger.ONLY_REPORTED);
        Attempt attempt = new Attempt(AttemptPlan.first(List.of()), Map.of(), both, NONE, false);

        assertThat(attempt.reconciledWith(NONE, false).failuresOutsideClasses()).containsExactly(setUp);
        assertThat(attempt.reconciledWith(NONE, true).failuresOutsideClasses()).isEqualTo(both);
    }

    @ParameterizedTest
    @CsvSource({"PASSED, false", "PASSED, true", "FLAKY, false"})
    void aFailureThatOnlySurefireSawCountsOutsideClasses(TestOutcome seen, boolean ignoresFailures) {
        assertThat(attempt(seen, NONE).reconciledWith(FAILURE, ignoresFailures).failuresOutsideClasses())
                .containsExactly(new TestResult("execution", TestOutcome.ERROR, 0, "There are test failures."));
    }

    @Test
    void aFailureThatBothSawCountsOnce() {
        Attempt inAClass = attempt(TestOutcome.TIMEOUT, NONE);
        Attempt outside = attempt(TestOutcome.PASSED, NONE).withFailureOutsideClasses("set-up");

        assertThat(inAClass.reconciledWith(FAILURE, false)).isEqualTo(inAClass);
        assertThat(outside.reconciledWith(FAILURE, false)).isEqualTo(outside);
    }

    @Test
    void theLedgersStandWhenAForkWasLost() {
        Attempt passed = attempt(TestOutcome.PASSED, Optional.of("exit 3"));
        Attempt failed = attempt(TestOutcome.ASSERTION, Optional.of("exit 3"));

        assertThat(passed.reconciledWith(FAILURE, false)).isEqualTo(passed);
        assertThat(failed.reconciledWith(NONE, false)).isEqualTo(failed);
    }
}
