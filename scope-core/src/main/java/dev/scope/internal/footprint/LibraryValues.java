package dev.scope.internal.footprint;

import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.bytecode.LibraryContents;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.files.Digest;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Computes the current values of the subjects that are about libraries. */
final class LibraryValues {
    /**
     * The stored name of the list of libraries {@linkplain LibraryContents#hasUntracedEffects with untraced effects},
     * on which every class depends as a whole. The list of all libraries has the empty name.
     */
    static final String WITH_UNTRACED_EFFECTS = "acting unseen";

    private final ClassPath classPath;
    private final LibraryContents contents;
    private final Map<Path, String> digests;
    private final Map<String, Library> byName = new LinkedHashMap<>();
    private final Map<Path, Library> byFile = new HashMap<>();

    LibraryValues(ClassPath classPath, List<Library> libraries) {
        this.classPath = classPath;
        this.contents = new LibraryContents(classPath);
        this.digests = classPath.libraries();
        libraries.forEach(library -> byName.put(library.name(), library));
        libraries.forEach(library -> byFile.put(library.file(), library));
    }

    Collection<Library> all() {
        return byName.values();
    }

    Optional<Library> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    Optional<Library> at(Path file) {
        return Optional.ofNullable(byFile.get(file));
    }

    /** Returns the libraries that hold a file or a folder. */
    Stream<Library> with(String entry) {
        return classPath.librariesWith(entry).stream().flatMap(file -> at(file).stream());
    }

    /** Returns the names of the libraries that hold a file or a folder, if there are several. */
    String severalWith(String entry) {
        List<String> names = with(entry).map(Library::name).toList();
        return names.size() > 1 ? String.join(" ", names) : "";
    }

    Stream<Library> withUntracedEffects() {
        return all().stream().filter(library -> contents.hasUntracedEffects(library.file()));
    }

    String valueOf(Subject subject) {
        String name = subject.name();
        return switch (subject.kind()) {
            case LIBRARY_VERSIONS, LIBRARIES ->
                Digest.of((name.equals(WITH_UNTRACED_EFFECTS)
                                ? withUntracedEffects().map(Library::name)
                                : all().stream().map(library -> library.name() + " " + library.modulesBefore()))
                        .toList());
            case LIBRARY_ENTRY -> ofEntry(name);
            default ->
                named(name.split(" ", 2)[0])
                        .map(library -> ofLibrary(subject, library))
                        .orElse(ProjectClasses.ABSENT);
        };
    }

    /**
     * Returns a digest of the libraries' copies of a file or a folder. If the project has a copy too, the digest covers
     * which comes first on the class path.
     */
    String ofEntry(String name) {
        List<String> copies = new ArrayList<>(contents.copiesOf(name));
        // A scanner finds a folder only by its own entry, and lists the libraries in their order.
        with(name)
                .filter(library -> !name.isEmpty() && contents.hasEntry(library.file(), name + "/"))
                .forEach(library -> copies.add(library.name()));
        if (!classPath.entriesWith(name).isEmpty()) {
            with(name).forEach(library -> copies.add("after " + library.modulesBefore()));
        }
        return copies.isEmpty() ? ProjectClasses.ABSENT : Digest.of(copies);
    }

    private String ofLibrary(Subject subject, Library library) {
        return switch (subject.kind()) {
            case LIBRARY_FILE ->
                Digest.of(List.of(contents.entryOf(
                        library.file(), subject.name().substring(library.name().length() + 1))));
            case LIBRARY_NAMES ->
                Digest.of(contents.names(library.file()).sorted().toList());
            case LIBRARY_MODULE -> contents.asModule(library.file());
            default -> digestOf(library);
        };
    }

    /**
     * A library that is a folder, as in an IDE, has no digest and gets a random one, so it always counts as changed.
     */
    String digestOf(Library library) {
        String digest = digests.getOrDefault(library.file(), "");
        return digest.isEmpty() ? UUID.randomUUID().toString() : digest;
    }
}
