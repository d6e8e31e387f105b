package dev.scope.internal.footprint.bytecode;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;

/** Reads files from the jars and folders of a class path, and keeps each jar open until it is closed itself. */
final class EntryReader implements AutoCloseable {
    private final Map<Path, JarFile> jars = new HashMap<>();

    Optional<byte[]> read(ClassPathEntry entry, String name) {
        try {
            if (!entry.isJar()) {
                Path file = entry.path().resolve(name);
                return Files.isRegularFile(file) ? Optional.of(Files.readAllBytes(file)) : Optional.empty();
            }
            ZipEntry found = open(entry).getEntry(name);
            try (InputStream in = found == null ? null : open(entry).getInputStream(found)) {
                return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    JarFile open(ClassPathEntry jar) {
        return jars.computeIfAbsent(jar.path(), path -> {
            try {
                return new JarFile(path.toFile(), false);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    @Override
    public void close() throws IOException {
        for (JarFile jar : jars.values()) {
            jar.close();
        }
    }
}
