package dev.scope.it.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.spi.ToolProvider;

/** Runs a tool of the JDK, such as javac or jar, in this JVM. */
public final class JdkTool {
    private JdkTool() {}

    /** Runs the tool, and asserts that it succeeds. */
    public static void run(String tool, String... arguments) {
        assertThat(ToolProvider.findFirst(tool).orElseThrow().run(System.out, System.err, arguments))
                .isZero();
    }
}
