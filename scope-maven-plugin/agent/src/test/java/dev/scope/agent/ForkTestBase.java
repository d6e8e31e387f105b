package dev.scope.agent;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a fork of its own. */
abstract class ForkTestBase {
    Fork fork;

    @BeforeEach
    void openFork() throws IOException {
        // A ledger stays open until its JVM exits, and Windows cannot delete an open file.
        fork = new Fork(Files.createTempDirectory(Files.createDirectories(Path.of("target", "ledgers")), "fork"));
    }
}
