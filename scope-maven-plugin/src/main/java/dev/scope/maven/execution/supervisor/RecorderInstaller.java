package dev.scope.maven.execution.supervisor;

import dev.scope.internal.support.protocol.LedgerEntry;
import dev.scope.internal.support.protocol.TraceEntry;
import dev.scope.maven.execution.surefire.TestMojo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Turns the agent's recorder on, and finds what it wrote. */
public final class RecorderInstaller {
    private RecorderInstaller() {}

    /**
     * Returns mojos whose forks run the recorder, which starts when it finds its {@linkplain AgentJars#probes probes}
     * on the boot class path. With {@code isolate}, each class gets a JVM of its own.
     */
    public static MojoSource install(MojoSource mojos, Path probes, boolean isolate) {
        return plan -> {
            TestMojo mojo = mojos.configure(plan);
            mojo.appendToArgLine("\"-Xbootclasspath/a:" + probes + "\"");
            if (isolate) {
                mojo.jvm().forkForEachClass();
            }
            return mojo;
        };
    }

    /**
     * Returns one trace for each JVM of each attempt, given the folder in which the attempts keep their files.
     *
     * @throws IOException if ledgers and traces do not come in pairs, as they then describe different runs
     */
    public static List<Path> traces(Path attempts) throws IOException {
        List<String> jvms = withoutSuffix(attempts, TraceEntry.FILE_SUFFIX);
        if (!jvms.equals(withoutSuffix(attempts, LedgerEntry.FILE_SUFFIX))) {
            throw new IOException("a file that one of its test JVMs wrote is missing from " + attempts);
        }
        return jvms.stream().map(jvm -> Path.of(jvm + TraceEntry.FILE_SUFFIX)).toList();
    }

    private static List<String> withoutSuffix(Path attempts, String suffix) throws IOException {
        try (Stream<Path> files = Files.walk(attempts, 2)) {
            return files.map(Path::toString)
                    .filter(file -> file.endsWith(suffix))
                    .map(file -> file.substring(0, file.length() - suffix.length()))
                    .sorted()
                    .toList();
        }
    }
}
