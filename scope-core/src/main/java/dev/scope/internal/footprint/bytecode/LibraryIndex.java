package dev.scope.internal.footprint.bytecode;

import dev.scope.internal.support.Lazy;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;

/** Finds the libraries of a class path that hold a file, for any release of Java. */
final class LibraryIndex {
    private final List<ClassPathEntry> libraries;
    private final EntryReader reader;
    private final Map<Path, List<String>> prefixesByLibrary = new HashMap<>();
    private final Lazy<Map<String, List<ClassPathEntry>>> librariesByFolder = new Lazy<>(this::indexLibraries);

    LibraryIndex(List<ClassPathEntry> libraries, EntryReader reader) {
        this.libraries = libraries;
        this.reader = reader;
    }

    /** Returns the libraries that hold a file or a folder of this name, in order. */
    List<Path> librariesWith(String name) {
        return librariesByFolder.get().getOrDefault(ClassPathEntry.folderOf(name), List.of()).stream()
                .filter(library -> !entriesOf(library, name).isEmpty())
                .map(ClassPathEntry::path)
                .toList();
    }

    private Map<String, List<ClassPathEntry>> indexLibraries() {
        Map<String, List<ClassPathEntry>> holders = new HashMap<>();
        for (ClassPathEntry library : libraries) {
            library.children().keySet().stream()
                    .flatMap(folder -> prefixesOf(library).stream()
                            .filter(folder::startsWith)
                            .map(prefix -> folder.substring(prefix.length())))
                    .distinct()
                    .forEach(folder -> holders.computeIfAbsent(folder, first -> new ArrayList<>())
                            .add(library));
        }
        return holders;
    }

    List<ClassPathEntry> libraries() {
        return libraries;
    }

    /** Returns the checksum and the size of each copy of a file that a library's jar has. A folder has neither. */
    List<String> entriesOf(ClassPathEntry library, String name) {
        List<String> found = new ArrayList<>();
        for (String prefix : library.isJar() ? prefixesOf(library) : List.<String>of()) {
            if (library.children().containsKey(prefix + name)) {
                found.add(prefix + "folder");
            } else if (library.children().containsKey(ClassPathEntry.folderOf(prefix + name))) {
                ZipEntry entry = reader.open(library).getEntry(prefix + name);
                if (entry != null) {
                    found.add(prefix + entry.getCrc() + " " + entry.getSize());
                }
            }
        }
        return found;
    }

    /** Returns whether a library's jar has the file for a particular release of Java, or is asked for such a copy. */
    boolean hasVersionedCopy(ClassPathEntry library, String name) {
        return name.startsWith(ClassPath.VERSIONS)
                || entriesOf(library, name).stream().anyMatch(copy -> copy.startsWith(ClassPath.VERSIONS));
    }

    private List<String> prefixesOf(ClassPathEntry library) {
        return prefixesByLibrary.computeIfAbsent(library.path(), first -> {
            Stream<String> versions = library.children().keySet().stream()
                    .filter(folder -> ClassPathEntry.folderOf(folder).equals(ClassPath.VERSIONS))
                    .map(folder -> folder + "/");
            return Stream.concat(Stream.of(""), versions.sorted()).toList();
        });
    }
}
