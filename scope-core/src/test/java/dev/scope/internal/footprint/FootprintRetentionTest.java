package dev.scope.internal.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.CompletedExecution;
import dev.scope.internal.execution.ExecutionResults;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.execution.TestResult;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.protocol.TestOutcome;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FootprintRetentionTest {
    private static final ExecutionId ID = new ExecutionId("shop", "test");
    private static final List<String> SELECTED = List.of("A", "B");

    private static ClassResult result(String name, Outcome outcome, int attempts) {
        return new ClassResult(name, outcome, true, attempts, 0, Optional.empty(), "");
    }

    private static FootprintRetention after(ExecutionResults results, boolean passed, String... recorded) {
        return FootprintRetention.after(
                new CompletedExecution(ID, results, Optional.empty(), List.of()), passed, SELECTED, Set.of(recorded));
    }

    private static ExecutionResults results(ClassResult... classes) {
        return new ExecutionResults(List.of(classes), List.of(), Optional.empty());
    }

    @ParameterizedTest
    @CsvSource({
        "PASSED, 1, true",
        "WITHOUT_TESTS, 0, true",
        "PASSED, 2, false",
        "FAILED, 1, false",
        "NOT_RUN, 1, false",
        "RECOVERED, 2, false",
        "FLAKY, 1, false",
        "DISABLED, 1, false"
    })
    void aRecordedClassLosesItsOldFootprintAndEarnsOneOnlyAtTheFirstTry(Outcome outcome, int attempts, boolean earns) {
        FootprintRetention retention = after(results(result("A", outcome, attempts)), true, "A");

        assertThat(retention.lost()).containsExactly("A");
        assertThat(retention.earned()).hasSize(earns ? 1 : 0);
    }

    @ParameterizedTest
    @CsvSource({
        "PASSED, false",
        "WITHOUT_TESTS, false",
        "FAILED, true",
        "NOT_RUN, true",
        "RECOVERED, true",
        "FLAKY, true",
        "DISABLED, true"
    })
    void aClassThatIsNotRecordedKeepsItsFootprintOnlyByPassingCleanly(Outcome outcome, boolean loses) {
        FootprintRetention retention = after(results(result("A", outcome, 1)), true);

        assertThat(retention.lost()).isEqualTo(loses ? Set.of("A") : Set.of());
        assertThat(retention.earned()).isEmpty();
    }

    @Test
    void theFailureOfOneClassDoesNotCountAgainstAnother() {
        FootprintRetention retention =
                after(results(result("A", Outcome.PASSED, 1), result("B", Outcome.FAILED, 1)), false, "A", "B");

        assertThat(retention.earned()).extracting(ClassResult::name).containsExactly("A");
    }

    @Test
    void aFailureOutsideClassesCountsAgainstAllThatWereToRun() {
        ExecutionResults results = new ExecutionResults(
                List.of(result("A", Outcome.PASSED, 1)),
                List.of(new TestResult("execution", TestOutcome.ERROR, 0, "")),
                Optional.empty());

        assertThat(after(results, true, "A")).isEqualTo(new FootprintRetention(Set.of("A", "B"), List.of()));
    }

    @Test
    void anUnexplainedLossOfAForkCountsAgainstAllThatWereToRun() {
        ExecutionResults results =
                new ExecutionResults(List.of(result("A", Outcome.PASSED, 1)), List.of(), Optional.of("exit 3"));

        assertThat(after(results, true, "A")).isEqualTo(new FootprintRetention(Set.of("A", "B"), List.of()));
    }

    @ParameterizedTest
    @CsvSource({
        "the run was stopped, false, false, true",
        "the run was stopped, true, false, true",
        "the run was stopped, false, true, false",
        "its fork failed, false, false, true",
        "its fork failed, true, false, false"
    })
    void aClassThatNeverStartedKeepsItsFootprintUnlessItMayHaveCausedAFailure(
            String why, boolean lossOutsideClasses, boolean failureOutsideClasses, boolean keeps) {
        ExecutionResults results = new ExecutionResults(
                List.of(new ClassResult("A", Outcome.NOT_RUN, false, 0, 0, Optional.empty(), why)),
                failureOutsideClasses ? List.of(new TestResult("execution", TestOutcome.ERROR, 0, "")) : List.of(),
                Optional.of("exit 143").filter(loss -> lossOutsideClasses));

        assertThat(after(results, false).lost().contains("A")).isEqualTo(!keeps);
        assertThat(after(results, false, "A").lost().contains("A")).isEqualTo(!keeps);
        assertThat(after(results, false, "A").earned()).isEmpty();
    }

    @Test
    void anUnsupervisedExecutionEarnsNothingAndLosesAllUnlessItPassed() {
        CompletedExecution run = CompletedExecution.unsupervised(ID, "forkCount=0", List.of());

        assertThat(FootprintRetention.after(run, true, SELECTED, Set.of("A")))
                .isEqualTo(new FootprintRetention(Set.of("A"), List.of()));
        assertThat(FootprintRetention.after(run, false, SELECTED, Set.of("A")))
                .isEqualTo(new FootprintRetention(Set.of("A", "B"), List.of()));
    }

    @Test
    void theUpdateDropsLostAndDeletedClassesAndStoresRenewedOnes() {
        Footprint old = new Footprint(List.of(), "old");
        Footprint renewed = new Footprint(List.of(), "renewed");
        FootprintSet stored =
                new FootprintSet(ID, Map.of("Failed", old, "Deleted", old, "Renewed", old, "Filtered", old));

        FootprintUpdate update = new FootprintRetention(Set.of("Failed", "Renewed"), List.of())
                .update(new FootprintSet(ID, Map.of("Renewed", renewed)), name -> !name.equals("Deleted"));

        assertThat(update.applyTo(stored).byClass()).isEqualTo(Map.of("Renewed", renewed, "Filtered", old));
    }
}
