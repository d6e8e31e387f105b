package dev.scope.maven.execution.supervisor;

import dev.scope.internal.support.protocol.RecorderSetting;
import dev.scope.internal.support.protocol.TraceEntry;
import dev.scope.maven.execution.surefire.TestMojo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * Turns the agent's recorder on, and finds what it wrote. Each method takes the folder in which the execution's
 * attempts keep their files.
 */
public final class RecorderInstaller {
    private static final String PROBES = "dev/scope/agent/boot/Probes.class";

    private RecorderInstaller() {}

    /** Copies the part of the agent that belongs on the boot class path, and returns the folder that holds it. */
    public static Path unpack(Path attempts) throws IOException {
        Path probes = bootFolder(attempts).resolve(PROBES);
        Files.createDirectories(probes.resolveSibling(""));
        try (ZipInputStream agent =
                new ZipInputStream(AttemptLauncher.class.getResourceAsStream(AttemptLauncher.AGENT))) {
            for (ZipEntry entry = agent.getNextEntry(); entry != null; entry = agent.getNextEntry()) {
                if (entry.getName().equals(PROBES)) {
                    Files.copy(agent, probes, StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
        return bootFolder(attempts);
    }

    /**
     * Returns mojos whose forks run the recorder, which starts when it finds its probes on the boot class path. With
     * {@code isolate}, each class gets a JVM of its own.
     */
    public static MojoSource install(MojoSource mojos, Path attempts, boolean isolate) {
        return plan -> {
            TestMojo mojo = mojos.configure(plan);
            mojo.appendToArgLine("\"-Xbootclasspath/a:" + bootFolder(attempts) + "\"");
            if (isolate) {
                mojo.jvm().forkForEachClass();
            }
            return mojo;
        };
    }

    private static Path bootFolder(Path attempts) {
        return RecorderSetting.fileFor(attempts.toFile()).toPath().resolveSibling("boot");
    }

    /** Returns one trace for each JVM of each attempt. */
    public static List<Path> traces(Path attempts) throws IOException {
        try (Stream<Path> files = Files.walk(attempts, 2)) {
            return files.filter(file -> file.toString().endsWith(TraceEntry.FILE_SUFFIX))
                    .sorted()
                    .toList();
        }
    }
}
