package dev.scope.internal.support.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.UUID;
import java.util.stream.Stream;

/** A folder of Scope's own. It hides itself from git, and its files appear whole or not at all. */
public record OutputFolder(Path path) {
    /** Makes the folder, and returns its path. */
    public Path create() throws IOException {
        Files.createDirectories(path);
        if (!Files.exists(path.resolve(".gitignore"))) {
            writeAtomically(path.resolve(".gitignore"), "*\n");
        }
        return path;
    }

    public void write(String name, String content) throws IOException {
        writeAtomically(create().resolve(name), content);
    }

    public static void writeAtomically(Path file, String content) throws IOException {
        writeAtomically(file, content.getBytes(UTF_8));
    }

    public static void writeAtomically(Path file, byte[] content) throws IOException {
        // Files.createTempFile is not used, as only the owner could read its file.
        Path temporary = file.resolveSibling("." + UUID.randomUUID() + ".tmp");
        try {
            Files.write(temporary, content);
            Files.move(temporary, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    /** Deletes a folder with all in it, if it is there. Links are not followed. */
    public static void delete(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
    }
}
