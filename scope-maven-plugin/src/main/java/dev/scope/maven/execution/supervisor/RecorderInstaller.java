package dev.scope.maven.execution.supervisor;

import dev.scope.maven.execution.surefire.TestMojo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Turns the agent's recorder on, and finds what it wrote. */
public final class RecorderInstaller {
    private static final String PROBES = "dev/scope/agent/boot/Probes.class";

    private RecorderInstaller() {}

    /**
     * The recorder starts if it finds its probes on the boot class path.
     *
     * @param folder the assignment's
     * @param config lines that tell it about the class path
     * @param isolate whether each class gets a JVM of its own
     */
    public static SupervisionRequest.MojoSource prepare(
            SupervisionRequest.MojoSource mojos, Path folder, List<String> config, boolean isolate) throws IOException {
        Path own = Path.of(folder + "-recorder");
        Path boot = own.resolve("boot");
        Files.createDirectories(boot.resolve(PROBES).getParent());
        Files.write(own.resolve("brief.txt"), config);
        try (ZipInputStream agent =
                new ZipInputStream(AttemptLauncher.class.getResourceAsStream(AttemptLauncher.AGENT))) {
            for (ZipEntry entry = agent.getNextEntry(); entry != null; entry = agent.getNextEntry()) {
                if (entry.getName().equals(PROBES)) {
                    Files.copy(agent, boot.resolve(PROBES), StandardCopyOption.REPLACE_EXISTING);
                }
            }
        }
        return plan -> {
            TestMojo mojo = mojos.configure(plan);
            mojo.appendToArgLine("\"-Xbootclasspath/a:" + boot + "\"");
            if (isolate) {
                mojo.jvm().forkForEachClass();
            }
            return mojo;
        };
    }

    /** One for each JVM of each attempt. */
    public static List<Path> traces(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder, 2)) {
            return files.filter(file -> file.toString().endsWith(".trace"))
                    .sorted()
                    .toList();
        }
    }
}
