package dev.scope.internal.execution;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AttemptLedgersTest {
    @TempDir
    private Path folder;

    private AttemptLedgers read(boolean reruns, String entries) throws IOException {
        Files.writeString(folder.resolve("1.ledger"), "1 FORK 7\n2 " + entries.replace(";", "\n2 "));
        AttemptLedgers ledgers = new AttemptLedgers(folder, reruns);
        ledgers.readNewLines();
        return ledgers;
    }

    @ParameterizedTest
    @CsvSource({
        "false, BEGIN A;TEST A 1 t PASSED 1 ;END A;, PASSED",
        "false, BEGIN A;TEST A 1 t PASSED 1 ;END A, FAILED",
        "false, EXPECT A;EXPECT A;BEGIN A;TEST A 1 t PASSED 1 ;END A;, FAILED",
        "false, EXPECT A;EXPECT A;BEGIN A;TEST A 1 t PASSED 1 ;END A;END_ALL;, PASSED",
        "false, PROVIDER_STARTED;EXPECT A;, NOT_RUN",
        "false, PROVIDER_STARTED;PROVIDER_RETURNED;, WITHOUT_TESTS",
        "false, BEGIN A;TEST A 1 t ERROR 1 x;TEST A 1 t PASSED 1 ;END A;, FAILED",
        "true, BEGIN A;TEST A 1 t ERROR 1 x;TEST A 1 t PASSED 1 ;END A;, FAILED",
        "true, BEGIN A;TEST A 1 t ERROR 1 x;NEXT_ROUND;TEST A 1 t PASSED 1 ;END A;, FLAKY",
        "true, BEGIN A;TEST A 1 t ERROR 1 x;END A;END_ALL;BEGIN A;TEST A 1 t PASSED 1 ;END A;, FLAKY",
        "true, BEGIN A;TEST A 1 t ERROR 1 x;NEXT_ROUND;TEST A 2 t PASSED 1 ;END A;, FAILED",
        "true, BEGIN A;TEST A 1 t ERROR 1 x;NEXT_ROUND;TEST A 1 t ERROR 1 x;TEST A 1 t PASSED 1 ;END A;, FAILED",
        "true, BEGIN A;TEST A 1 t ERROR 1 x;NEXT_ROUND;TEST A 1 t SKIPPED 1 ;END A;, FAILED"
    })
    void theEntriesOfALedgerDecideTheOutcomeOfAClass(boolean reruns, String entries, Outcome expected)
            throws IOException {
        Attempt attempt = read(reruns, entries).attempt(AttemptPlan.first(Set.of("A")), Optional.empty(), false);

        assertThat(ExecutionResults.of(List.of(attempt)).classes())
                .extracting(ClassResult::outcome)
                .containsExactly(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "REPORTED_FAILURE;REPORTED_FAILURE;",
                "TEST  2 engine ERROR 1 x;",
                "BEGIN Unplanned;",
                "TEST A 1 t ASSERTION 1 x;"
            })
    void aFailureThatNoRerunCouldMendKeepsATimeoutFromItsRerun(String failure) throws IOException {
        AttemptLedgers ledgers = read(true, "BEGIN A;TEST A 1 t TIMEOUT 1 x;END A;" + failure);

        assertThat(RetryRules.next(
                        List.of(ledgers.attempt(AttemptPlan.first(Set.of("A")), Optional.empty(), false)), 0))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"REPORTED_PASS;", "UNRELIABLE why;", "TEST A;", "BEGIN %zz;"})
    void aLedgerThatMayLackSomethingIsUnreliable(String entries) throws IOException {
        assertThat(read(false, entries).whyUnreliable()).isPresent();
    }
}
