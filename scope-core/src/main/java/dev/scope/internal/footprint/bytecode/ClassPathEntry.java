package dev.scope.internal.footprint.bytecode;

import static java.util.stream.Collectors.toMap;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.support.files.Digest;
import dev.scope.internal.support.text.Differences;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * What a jar or a folder of classes holds.
 *
 * @param children the names in each folder of the entry, where the top folder is the empty path
 * @param digest a digest of a jar's names and checksums, and of the jars that it links to; empty for a folder
 * @param states the size, time and identity of each file and folder, by which a later change shows. A jar has the empty
 *     name
 */
record ClassPathEntry(
        Path path, boolean isJar, Map<String, Set<String>> children, String digest, Map<String, String> states) {
    static ClassPathEntry read(Path path) throws IOException {
        Set<String> folders = new HashSet<>();
        Map<String, String> states = statesOf(path, folders::add);
        Map<String, Set<String>> children = new HashMap<>();
        if (Files.isRegularFile(path)) {
            try (JarFile jar = new JarFile(path.toFile(), false)) {
                jar.stream()
                        .forEach(entry -> add(
                                children,
                                entry.getName().substring(0, entry.getName().length() - (entry.isDirectory() ? 1 : 0)),
                                entry.isDirectory()));
                String linked = String.join("", LoaderAttributes.linkedJars(path, jar.getManifest(), new HashSet<>()));
                return new ClassPathEntry(path, true, children, linked + digestOf(jar), states);
            }
        }
        states.keySet().stream()
                .filter(name -> !name.isEmpty())
                .forEach(name -> add(children, name, folders.contains(name)));
        return new ClassPathEntry(path, false, children, "", states);
    }

    static String digestOf(JarFile jar) {
        return Digest.of(jar.stream()
                .map(entry -> entry.getName() + " " + entry.getCrc() + " " + entry.getSize())
                .toList());
    }

    private static Map<String, String> statesOf(Path path, Consumer<String> folders) throws IOException {
        Map<String, String> states = new HashMap<>();
        if (Files.exists(path)) {
            Files.walkFileTree(
                    path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, new SimpleFileVisitor<>() {
                        @Override
                        public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                            folders.accept(ProjectPaths.of(path, folder));
                            return visitFile(folder, attributes);
                        }

                        @Override
                        public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                            states.put(
                                    ProjectPaths.of(path, file),
                                    attributes.size() + " "
                                            + attributes.lastModifiedTime().to(TimeUnit.MICROSECONDS) + " "
                                            + attributes.fileKey());
                            return FileVisitResult.CONTINUE;
                        }
                    });
        }
        return states;
    }

    /** Returns the names of the files and folders that were written, made or deleted since this entry was read. */
    Collection<String> changedNames() throws IOException {
        return Differences.of(states, statesOf(path, folder -> {}));
    }

    private static void add(Map<String, Set<String>> children, String name, boolean isFolder) {
        if (isFolder) {
            children.putIfAbsent(name, new HashSet<>());
        }
        String folder = folderOf(name);
        if (!name.isEmpty()
                && children.computeIfAbsent(folder, first -> new HashSet<>()).add(ProjectPaths.fileName(name))) {
            add(children, folder, true);
        }
    }

    static String folderOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }

    /** Returns this entry with only the names of its folders, which suffice to find the library that holds a class. */
    ClassPathEntry foldersOnly() {
        return new ClassPathEntry(
                path,
                isJar,
                children.keySet().stream().collect(toMap(folder -> folder, folder -> Set.of())),
                digest,
                states);
    }

    Set<String> namesIn(String folder) {
        return children.getOrDefault(folder, Set.of());
    }

    /** Returns whether this entry is a folder on a disk that ignores letter case, as those of macOS and Windows do. */
    boolean ignoresCase() {
        String name = String.valueOf(path.getFileName());
        String capitals = name.toUpperCase(Locale.ROOT);
        return !isJar && !capitals.equals(name) && Files.exists(path.resolveSibling(capitals));
    }

    boolean hasFile(String name) {
        return namesIn(folderOf(name)).contains(ProjectPaths.fileName(name)) && !children.containsKey(name);
    }

    Stream<String> files() {
        return children.entrySet().stream()
                .flatMap(folder -> folder.getValue().stream().map(name -> ProjectPaths.join(folder.getKey(), name)))
                .filter(name -> !children.containsKey(name));
    }
}
