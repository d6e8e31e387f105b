package dev.scope.maven.execution.supervisor;

import dev.scope.internal.support.Lazy;
import dev.scope.internal.support.files.OutputFolder;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Predicate;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** Puts the jars that a test JVM needs where its options can name them. */
public final class AgentJars {
    private static final String AGENT = "scope-agent.jar";
    private static final String PROBES = "dev/scope/agent/boot/Probes.class";
    private static final Lazy<byte[]> AGENT_JAR = new Lazy<>(() -> copy(name -> true));
    private static final Lazy<byte[]> PROBES_JAR = new Lazy<>(() -> copy(PROBES::equals));

    private AgentJars() {}

    /** Writes the agent's jar, in the folder if possible, and returns it. */
    public static Path agent(Path folder) throws IOException {
        return write(place(folder, AGENT), AGENT_JAR.get());
    }

    /** Writes a jar for the boot class path, in the folder if possible, and returns it. It has no manifest. */
    public static Path probes(Path folder) throws IOException {
        return write(place(folder, "scope-probes.jar"), PROBES_JAR.get());
    }

    /**
     * Copies the wanted entries of the agent's jar. Folder entries are left out, so that a test's look-up of a package
     * finds nothing in the copy.
     */
    private static byte[] copy(Predicate<String> wanted) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipInputStream agent = new ZipInputStream(AgentJars.class.getResourceAsStream(AGENT));
                ZipOutputStream copy = new ZipOutputStream(bytes)) {
            copy.setLevel(Deflater.NO_COMPRESSION);
            for (ZipEntry entry = agent.getNextEntry(); entry != null; entry = agent.getNextEntry()) {
                if (!entry.isDirectory() && wanted.test(entry.getName())) {
                    copy.putNextEntry(new ZipEntry(entry.getName()));
                    agent.transferTo(copy);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    private static Path write(Path jar, byte[] content) throws IOException {
        OutputFolder.writeAtomically(jar, content);
        return jar;
    }

    /**
     * Returns a path for a jar: in the folder, or else a temporary file. The JVM cuts an agent's path at an equals sign
     * and a class path at its separator, and has no escape for either.
     */
    private static Path place(Path folder, String name) throws IOException {
        if (!folder.toString().contains("=") && !folder.toString().contains(File.pathSeparator)) {
            return Files.createDirectories(folder).resolve(name);
        }
        Path jar = Files.createTempFile("scope", name);
        jar.toFile().deleteOnExit();
        return jar;
    }
}
