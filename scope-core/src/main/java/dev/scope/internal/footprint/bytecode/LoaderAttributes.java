package dev.scope.internal.footprint.bytecode;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.jspecify.annotations.Nullable;

/** Reads the attributes of a manifest that change what the JVM loads, though no code asks for them. */
public final class LoaderAttributes {
    private LoaderAttributes() {}

    /**
     * Returns the loader attributes of the project's jars. Most jars have none, and then give the same value as their
     * folder would.
     */
    public static String of(ClassPath path) {
        boolean modular = !path.entriesWith("module-info.class").isEmpty();
        List<String> all = new ArrayList<>();
        List<Path> entries = path.entries();
        for (int index = 0; index < entries.size(); index++) {
            Path entry = entries.get(index);
            if (Files.isRegularFile(entry)) {
                try (JarFile jar = new JarFile(entry.toFile(), false)) {
                    Manifest manifest = Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new);
                    int position = index;
                    of(entry, manifest, modular).forEach(attribute -> all.add(position + " " + attribute));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return String.join("\n", all);
    }

    static List<String> of(Path jar, Manifest manifest, boolean modular) throws IOException {
        List<String> found = new ArrayList<>(multiRelease(manifest));
        found.addAll(ofEveryClass(jar, manifest));
        found.addAll(modular ? named("Automatic-Module-Name", manifest) : List.of());
        return found;
    }

    static List<String> multiRelease(Manifest manifest) {
        return named("Multi-Release", manifest);
    }

    private static List<String> named(String name, Manifest manifest) {
        String value = manifest.getMainAttributes().getValue(name);
        return value == null ? List.of() : List.of(name + value);
    }

    /** Returns the attributes that bear on any class of the jar, even one with a single copy on the class path. */
    static List<String> ofEveryClass(Path jar, Manifest manifest) throws IOException {
        List<String> found = new ArrayList<>(named("Sealed", manifest));
        new TreeMap<>(manifest.getEntries()).forEach((section, attributes) -> {
            if (attributes.containsKey(Attributes.Name.SEALED)) {
                found.add(section + attributes.getValue(Attributes.Name.SEALED));
            }
        });
        found.addAll(linkedJars(jar, manifest, new HashSet<>()));
        return found;
    }

    /**
     * Returns digests of the jars that {@code Class-Path} adds, which the JVM opens before the recorder starts. That
     * attribute usually names files that only an installation has.
     */
    static List<String> linkedJars(Path jar, @Nullable Manifest manifest, Set<Path> seen) throws IOException {
        String names = manifest == null ? null : manifest.getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
        List<String> digests = new ArrayList<>();
        for (String name : names == null ? new String[0] : names.strip().split("\\s+")) {
            Optional<Path> linked = resolve(jar, name).filter(Files::exists).filter(seen::add);
            if (linked.filter(Files::isRegularFile).isPresent()) {
                try (JarFile file = new JarFile(linked.get().toFile(), false)) {
                    digests.add(ClassPathEntry.digestOf(file));
                    digests.addAll(linkedJars(linked.get(), file.getManifest(), seen));
                }
            } else if (linked.isPresent()) {
                digests.add(name);
            }
        }
        return digests;
    }

    private static Optional<Path> resolve(Path jar, String url) {
        try {
            return Optional.of(Path.of(jar.toUri().resolve(url)));
        } catch (IllegalArgumentException | FileSystemNotFoundException noFile) {
            return Optional.empty();
        }
    }
}
