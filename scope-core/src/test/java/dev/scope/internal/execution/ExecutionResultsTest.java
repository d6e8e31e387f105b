package dev.scope.internal.execution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.scope.internal.execution.ClassAttempt.End;
import dev.scope.internal.support.protocol.TestOutcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExecutionResultsTest {
    private static final AttemptPlan FIRST = AttemptPlan.first(List.of("a"));

    /** Returns an attempt in which class "a" starts, whatever the plan, and has one test for each given outcome. */
    private static Attempt attempt(AttemptPlan plan, End end, String kinds) {
        List<TestResult> tests = Stream.of(kinds.split(" "))
                .map(kind -> new TestResult("test", TestOutcome.valueOf(kind), 1, kind))
                .toList();
        Optional<String> loss = end == End.INTERRUPTED ? Optional.of("lost") : Optional.empty();
        return new Attempt(plan, Map.of("a", new ClassAttempt(end, 1, tests, Set.of())), List.of(), loss, false);
    }

    @ParameterizedTest
    @CsvSource({
        "FINISHED,    PASSED,          PASSED,  ''",
        "FINISHED,    PASSED FLAKY,    FLAKY,   test: FLAKY",
        "FINISHED,    FLAKY ASSERTION, FAILED,  test: ASSERTION",
        "INTERRUPTED, FLAKY,           FAILED,  lost",
        "CANCELLED,   PASSED,          NOT_RUN, the run was stopped"
    })
    void theOutcomeOfAClassFollowsFromItsWorstTestOrElseFromHowItEnded(
            End end, String kinds, Outcome status, String detail) {
        assertThat(ExecutionResults.of(List.of(attempt(FIRST, end, kinds))).classes())
                .extracting(ClassResult::outcome, ClassResult::detail)
                .containsExactly(tuple(status, detail));
    }

    @ParameterizedTest
    @CsvSource({
        "PASSED,    ERROR,  test: ERROR",
        "ASSERTION, ERROR,  test: ASSERTION",
        "ASSERTION, PASSED, test: ASSERTION"
    })
    void ofAClassThatASuiteRanAgainTheFirstFailureStands(String first, String second, String detail) {
        AttemptPlan rest = new AttemptPlan(AttemptPlan.Purpose.REST, Set.of());

        ExecutionResults results =
                ExecutionResults.of(List.of(attempt(FIRST, End.FINISHED, first), attempt(rest, End.FINISHED, second)));

        assertThat(results.classes())
                .extracting(ClassResult::outcome, ClassResult::detail, ClassResult::attempts)
                .containsExactly(tuple(Outcome.FAILED, detail, 2));
    }

    @Test
    void aFailureOutsideAnyClassIsNotGreen() {
        ExecutionResults results = ExecutionResults.of(
                List.of(attempt(FIRST, End.FINISHED, "PASSED").withFailureOutsideClasses("no provider")));

        assertThat(results.failuresOutsideClasses())
                .extracting(TestResult::message)
                .containsExactly("no provider");
        assertThat(results.green()).isFalse();
    }

    @Test
    void aMessageOfSeveralLinesKeepsItsValues() {
        String trace =
                "java.lang.AssertionError: \r\nexpected: 1\r\n but was: 2\r\n\tat CartTest.sums(CartTest.java:3)\r\n";

        assertThat(new TestResult("sums", TestOutcome.ASSERTION, 1, trace).message())
                .isEqualTo("java.lang.AssertionError: expected: 1 but was: 2");
    }
}
