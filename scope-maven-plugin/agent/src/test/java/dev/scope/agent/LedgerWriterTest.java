package dev.scope.agent;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class LedgerWriterTest extends ForkTestBase {
    @Test
    void aLedgerStartsWithATimeAndTheForksProcessId() throws IOException {
        assertThat(fork.lines()).hasSize(1);
        assertThat(String.join(" ", fork.lines().get(0)))
                .matches("\\d{13} FORK " + ProcessHandle.current().pid());
    }

    @Test
    void everyEntryIsInTheFileAtOnceAndInOrder() throws IOException {
        fork.ledger.expect("A");
        fork.ledger.begin("A");
        fork.ledger.alias("A", "two\nlines");
        fork.ledger.cancel("A");
        fork.ledger.end("A");
        fork.ledger.endAll();
        fork.ledger.providerReturned();

        assertThat(fork.entries())
                .containsExactly(
                        "EXPECT A",
                        "BEGIN A",
                        "ALIAS A two\nlines",
                        "CANCEL A",
                        "END A",
                        "END_ALL",
                        "PROVIDER_RETURNED");
    }

    @Test
    void anInterruptedTestDoesNotCloseTheLedger() throws IOException {
        Thread.currentThread().interrupt();
        try {
            fork.ledger.begin("A");
        } finally {
            Thread.interrupted();
        }
        fork.ledger.end("A");

        assertThat(fork.entries()).containsExactly("BEGIN A", "END A");
    }
}
