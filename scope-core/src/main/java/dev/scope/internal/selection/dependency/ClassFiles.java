package dev.scope.internal.selection.dependency;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads the classes of a class path by binary name, without loading them. */
final class ClassFiles implements AutoCloseable {
    private final List<Path> classPath;
    private final Map<Path, ZipFile> jars = new HashMap<>();
    private final Map<String, Optional<CompiledClass>> classes = new HashMap<>();

    ClassFiles(List<Path> classPath) {
        this.classPath = classPath;
    }

    /** Returns the class, or empty if it is missing or cannot be read. */
    Optional<CompiledClass> find(String name) {
        return classes.computeIfAbsent(name, this::read);
    }

    /** Returns whether the class is in the first entry of the class path, which holds the module's tests. */
    boolean isTestCode(String name) {
        return classPath.get(0).resolve(fileOf(name)).toFile().isFile();
    }

    static boolean isOfTheJdk(String name) {
        return name.startsWith("java.") || ClassLoader.getPlatformClassLoader().getResource(fileOf(name)) != null;
    }

    private static String fileOf(String name) {
        return name.replace('.', '/') + ".class";
    }

    private Optional<CompiledClass> read(String name) {
        try {
            for (Path entry : classPath) {
                Optional<byte[]> bytes = read(entry, fileOf(name));
                if (bytes.isPresent()) {
                    return bytes.map(CompiledClass::of);
                }
            }
            return Optional.empty();
        } catch (IOException | IllegalArgumentException | IndexOutOfBoundsException damagedOrTooNew) {
            return Optional.empty();
        }
    }

    private Optional<byte[]> read(Path entry, String file) throws IOException {
        if (!entry.toString().endsWith(".jar") || !Files.isRegularFile(entry)) {
            Path path = entry.resolve(file);
            return Files.isRegularFile(path) ? Optional.of(Files.readAllBytes(path)) : Optional.empty();
        }
        ZipFile jar = jars.get(entry);
        if (jar == null) {
            jar = new ZipFile(entry.toFile());
            jars.put(entry, jar);
        }
        ZipEntry found = jar.getEntry(file);
        if (found == null) {
            return Optional.empty();
        }
        try (InputStream in = jar.getInputStream(found)) {
            return Optional.of(in.readAllBytes());
        }
    }

    @Override
    public void close() {
        try {
            for (ZipFile jar : jars.values()) {
                jar.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
