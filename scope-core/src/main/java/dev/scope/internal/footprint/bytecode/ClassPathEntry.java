package dev.scope.internal.footprint.bytecode;

import static java.util.stream.Collectors.toMap;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.support.files.Digest;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/**
 * What a jar or a folder of classes holds.
 *
 * @param children the names in each folder of the entry, where the top folder is the empty path
 * @param digest a digest of a jar's names and checksums, which ignores its timestamps; empty for a folder
 */
record ClassPathEntry(Path path, boolean isJar, Map<String, Set<String>> children, String digest) {
    static ClassPathEntry read(Path path) throws IOException {
        Map<String, Set<String>> children = new HashMap<>();
        if (Files.isRegularFile(path)) {
            List<String> checksums = new ArrayList<>();
            try (ZipFile jar = new ZipFile(path.toFile())) {
                jar.stream().forEach(entry -> {
                    add(children, entry.getName().replaceFirst("/$", ""));
                    checksums.add(entry.getName() + " " + entry.getCrc() + " " + entry.getSize());
                });
            }
            return new ClassPathEntry(path, true, children, Digest.of(checksums));
        } else if (Files.isDirectory(path)) {
            try (Stream<Path> files = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
                files.skip(1).forEach(file -> add(children, ProjectPaths.of(path, file)));
            }
        }
        return new ClassPathEntry(path, false, children, "");
    }

    private static void add(Map<String, Set<String>> children, String name) {
        String folder = folderOf(name);
        boolean known = children.containsKey(folder);
        children.computeIfAbsent(folder, first -> new HashSet<>()).add(ProjectPaths.fileName(name));
        if (!known && !folder.isEmpty()) {
            add(children, folder);
        }
    }

    static String folderOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }

    /** Returns this entry with only the names of its folders, which suffice to find the library that holds a class. */
    ClassPathEntry foldersOnly() {
        return new ClassPathEntry(
                path, isJar, children.keySet().stream().collect(toMap(folder -> folder, folder -> Set.of())), digest);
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
