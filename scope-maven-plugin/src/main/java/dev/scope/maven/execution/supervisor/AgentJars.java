package dev.scope.maven.execution.supervisor;

import dev.scope.internal.support.files.OutputFolder;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Puts the jars that a test JVM needs where its options can name them. */
public final class AgentJars {
    private static final String AGENT = "scope-agent.jar";
    private static final String PROBES = "dev/scope/agent/boot/Probes.class";

    private AgentJars() {}

    /** Writes the agent's jar, in the folder if possible, and returns it. */
    public static Path agent(Path folder) throws IOException {
        Path jar = place(folder, AGENT);
        try (InputStream in = AgentJars.class.getResourceAsStream(AGENT)) {
            OutputFolder.writeAtomically(jar, in.readAllBytes());
        }
        return jar;
    }

    /**
     * Writes a jar for the boot class path, in the folder if possible, and returns it. It has no manifest and no folder
     * entries, so that no look-up of a resource finds anything in it.
     */
    public static Path probes(Path folder) throws IOException {
        Path jar = place(folder, "scope-probes.jar");
        try (ZipInputStream agent = new ZipInputStream(AgentJars.class.getResourceAsStream(AGENT));
                ZipOutputStream probes = new ZipOutputStream(Files.newOutputStream(jar))) {
            for (ZipEntry entry = agent.getNextEntry(); entry != null; entry = agent.getNextEntry()) {
                if (entry.getName().equals(PROBES)) {
                    probes.putNextEntry(new ZipEntry(PROBES));
                    agent.transferTo(probes);
                }
            }
        }
        return jar;
    }

    /** The JVM cuts the path of an agent at an equals sign and a class path at its separator, and has no escape for them. */
    private static Path place(Path folder, String name) throws IOException {
        if (!folder.toString().contains("=") && !folder.toString().contains(File.pathSeparator)) {
            return Files.createDirectories(folder).resolve(name);
        }
        Path jar = Files.createTempFile("scope", name);
        jar.toFile().deleteOnExit();
        return jar;
    }
}
