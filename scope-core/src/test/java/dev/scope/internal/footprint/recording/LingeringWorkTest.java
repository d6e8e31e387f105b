package dev.scope.internal.footprint.recording;

import static dev.scope.internal.footprint.recording.Traces.later;
import static dev.scope.internal.footprint.recording.Traces.methods;
import static dev.scope.internal.footprint.recording.Traces.span;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.CompiledClasses;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LingeringWorkTest {
    private static final String SOURCE = """
            class FirstTest {}
            class LaterTest {}
            class Server { static void close() {} static void open() {} }
            class Listener implements org.junit.RunListener { static void finished() {} }
            """;

    @ParameterizedTest
    @CsvSource({
        "Server.close()V,                      false",
        "Server.close()V Server.open()V,       true",
        "Server.close()V Listener.finished()V, true"
    })
    void workBetweenClassesCountsForAllUnlessItOnlyContinuesThatOfAClass(
            String between, boolean counts, @TempDir Path folder) throws IOException {
        ClassUsage usage = later(
                CompiledClasses.of(folder, SOURCE, "interface org.junit.RunListener"),
                span("FirstTest", "Server.close()V Listener.finished()V"),
                span("", between),
                span("LaterTest", ""));

        assertThat(methods(usage).contains("Server.close")).isEqualTo(counts);
    }
}
