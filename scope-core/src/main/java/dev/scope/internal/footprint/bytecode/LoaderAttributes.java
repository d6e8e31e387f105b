package dev.scope.internal.footprint.bytecode;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.stream.Stream;

/** Reads the attributes of a manifest that change what the JVM loads, though no code asks for them. */
public final class LoaderAttributes {
    private LoaderAttributes() {}

    /** Returns those of the project's jars. Most jars have none, and then count as their folder would. */
    public static String of(ClassPath path) {
        boolean modular = !path.entriesWith("module-info.class").isEmpty();
        List<String> all = new ArrayList<>();
        for (Path entry : path.entries()) {
            if (Files.isRegularFile(entry)) {
                try (JarFile jar = new JarFile(entry.toFile(), false)) {
                    Manifest manifest = Objects.requireNonNullElseGet(jar.getManifest(), Manifest::new);
                    int position = path.entries().indexOf(entry);
                    of(entry, manifest, modular).forEach(attribute -> all.add(position + " " + attribute));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        }
        return String.join("\n", all);
    }

    private static List<String> of(Path jar, Manifest manifest, boolean modular) {
        Attributes main = manifest.getMainAttributes();
        List<String> found = new ArrayList<>();
        Stream.of("Multi-Release", "Sealed", modular ? "Automatic-Module-Name" : null)
                .filter(name -> name != null && main.getValue(name) != null)
                .forEach(name -> found.add(name + main.getValue(name)));
        new TreeMap<>(manifest.getEntries()).forEach((section, attributes) -> {
            if (attributes.containsKey(Attributes.Name.SEALED)) {
                found.add(section + attributes.getValue(Attributes.Name.SEALED));
            }
        });
        // Class-Path usually names files that only an installation has.
        Stream.of(Objects.requireNonNullElse(main.getValue(Attributes.Name.CLASS_PATH), "")
                        .split(" "))
                .filter(name -> !name.isEmpty() && new File(jar.toFile().getParent(), name).exists())
                .forEach(found::add);
        return found;
    }
}
