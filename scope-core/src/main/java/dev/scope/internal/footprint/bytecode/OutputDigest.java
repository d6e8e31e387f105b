package dev.scope.internal.footprint.bytecode;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.support.files.Digest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Digests what a module built. The line numbers in its classes are left out, as even an edit of a comment moves them.
 */
public final class OutputDigest {
    private OutputDigest() {}

    /** Returns a digest of a folder of classes and resources, which may be missing. */
    public static String ofFolder(Path folder) throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder) : Stream.empty()) {
            return Digest.of(files.filter(Files::isRegularFile).toList().parallelStream()
                    .map(file -> nameAndDigest(folder, file))
                    .sorted()
                    .toList());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    private static String nameAndDigest(Path folder, Path file) {
        String name = ProjectPaths.of(folder, file);
        try {
            return name + " " + (name.endsWith(ClassPath.CLASS) ? ofClass(file) : Digest.ofFile(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String ofClass(Path file) throws IOException {
        try {
            return ClassDigests.whole(Files.readAllBytes(file));
        } catch (IllegalArgumentException | IndexOutOfBoundsException noClassThatScopeReads) {
            return Digest.ofFile(file);
        }
    }

    /**
     * Returns a digest of an artifact. In a jar, a class that is a plain copy from the folder counts only by its name,
     * and Maven's descriptor, which may hold a date, does not count.
     */
    public static String ofArtifact(Path artifact, Path folder) throws IOException {
        if (!artifact.toString().endsWith(".jar")) {
            return Digest.ofFile(artifact);
        }
        List<String> parts = new ArrayList<>();
        try (ZipFile jar = new ZipFile(artifact.toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (!entry.getName().startsWith("META-INF/maven/")
                        || !entry.getName().endsWith("/pom.properties")) {
                    parts.add(entry.getName() + " "
                            + (isCopy(entry, folder) ? "" : entry.getCrc() + " " + entry.getSize()));
                }
            }
        }
        return Digest.of(parts.stream().sorted().toList());
    }

    private static boolean isCopy(ZipEntry entry, Path folder) throws IOException {
        if (!entry.getName().endsWith(ClassPath.CLASS) || !Files.isRegularFile(folder.resolve(entry.getName()))) {
            return false;
        }
        CRC32 checksum = new CRC32();
        checksum.update(Files.readAllBytes(folder.resolve(entry.getName())));
        return checksum.getValue() == entry.getCrc();
    }
}
