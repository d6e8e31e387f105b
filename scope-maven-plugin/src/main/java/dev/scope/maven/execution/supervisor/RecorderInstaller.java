package dev.scope.maven.execution.supervisor;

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
     * Returns mojos whose forks run the recorder, which starts when it finds its {@linkplain AgentJars#probes probes} on the
     * boot class path. With {@code isolate}, each class gets a JVM of its own.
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

    /** Returns one trace for each JVM of each attempt, given the folder in which the attempts keep their files. */
    public static List<Path> traces(Path attempts) throws IOException {
        try (Stream<Path> files = Files.walk(attempts, 2)) {
            return files.filter(file -> file.toString().endsWith(TraceEntry.FILE_SUFFIX))
                    .sorted()
                    .toList();
        }
    }
}
