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
        Files.writeString(folder.resolve("1.ledger"), "1 fork 7\n2 " + entries.replace(";", "\n2 "));
        AttemptLedgers ledgers = new AttemptLedgers(folder, reruns);
        ledgers.readNewLines();
        return ledgers;
    }

    @ParameterizedTest
    @CsvSource({
        "false, begin A;test A 1 t PASSED 1 ;end A;, PASSED",
        "false, begin A;test A 1 t PASSED 1 ;end A, FAILED",
        "false, expect A;expect A;begin A;test A 1 t PASSED 1 ;end A;, FAILED",
        "false, expect A;expect A;begin A;test A 1 t PASSED 1 ;end A;settle;, PASSED",
        "false, providing;expect A;, NOT_RUN",
        "false, providing;provided;, WITHOUT_TESTS",
        "false, begin A;test A 1 t ERROR 1 x;test A 1 t PASSED 1 ;end A;, FAILED",
        "true, begin A;test A 1 t ERROR 1 x;test A 1 t PASSED 1 ;end A;, FLAKY",
        "true, begin A;test A 1 t ERROR 1 x;test A 1 t SKIPPED 1 ;end A;, FAILED"
    })
    void whatALedgerSaysOfAClass(boolean reruns, String entries, Outcome expected) throws IOException {
        Attempt attempt = read(reruns, entries).attempt(AttemptPlan.first(Set.of("A")), Optional.empty(), false);

        assertThat(ExecutionResults.of(List.of(attempt)).classes())
                .extracting(ClassResult::outcome)
                .containsExactly(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "reported-failure;reported-failure;",
                "test  2 engine ERROR 1 x;",
                "begin Unplanned;",
                "test A 1 t ASSERTION 1 x;"
            })
    void troubleThatNoRerunCouldMendKeepsATimeoutFromItsRerun(String failure) throws IOException {
        AttemptLedgers ledgers = read(true, "begin A;test A 1 t TIMEOUT 1 x;end A;" + failure);

        assertThat(RetryRules.next(
                        List.of(ledgers.attempt(AttemptPlan.first(Set.of("A")), Optional.empty(), false)), 0))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"reported-pass;", "broken why;", "test A;", "begin %zz;"})
    void aLedgerThatMayLackSomethingIsBlind(String entries) throws IOException {
        assertThat(read(false, entries).whyUnreliable()).isPresent();
    }
}
