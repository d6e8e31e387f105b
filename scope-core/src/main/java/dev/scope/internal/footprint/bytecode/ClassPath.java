package dev.scope.internal.footprint.bytecode;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import dev.scope.internal.project.path.ProjectPaths;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A test class path. The project's part is read by name, so it is the same whether a module comes as a jar or as a
 * folder. A failure to read throws {@link UncheckedIOException}.
 */
public final class ClassPath implements AutoCloseable {
    public static final String CLASS = ".class";
    static final String VERSIONS = "META-INF/versions";
    private static final Set<String> SAME_IN_EVERY_JDK = Set.of(
            "java/lang/Object",
            "java/lang/Enum",
            "java/lang/Record",
            "java/io/Serializable",
            "java/lang/Comparable",
            "java/lang/constant/Constable");

    private final List<ClassPathEntry> project;
    private final List<ClassPathEntry> libraries;
    private final List<ClassPathEntry> caseInsensitive;
    private final boolean sameJdk;
    private final Set<Path> excluded;
    private final Map<String, List<ClassPathEntry>> holdersByFolder = new HashMap<>();
    private final List<String> prefixes = new ArrayList<>(List.of(""));
    private final EntryReader reader = new EntryReader();
    private final LibraryIndex index;

    ClassPath(List<ClassPathEntry> project, List<ClassPathEntry> libraries, boolean sameJdk, Set<Path> excluded) {
        this.project = project;
        this.excluded = excluded;
        this.libraries = libraries;
        this.index = new LibraryIndex(libraries, reader);
        this.sameJdk = sameJdk;
        this.caseInsensitive =
                project.stream().filter(ClassPathEntry::ignoresCase).toList();
        project.forEach(entry -> entry.children()
                .keySet()
                .forEach(folder -> holdersByFolder
                        .computeIfAbsent(folder, first -> new ArrayList<>())
                        .add(entry)));
        namesIn(VERSIONS).forEach(version -> prefixes.add(VERSIONS + "/" + version + "/"));
    }

    /** Returns this class path, where the test plugin may keep the given entries from the tests. */
    public ClassPath excluding(Set<Path> entries) {
        return new ClassPath(project, libraries, sameJdk, entries);
    }

    /** Returns the project's jars and folders. */
    public List<Path> entries() {
        return project.stream().map(ClassPathEntry::path).toList();
    }

    /** Returns the digest of each library, in class path order. */
    public Map<Path, String> libraries() {
        Map<Path, String> digests = new LinkedHashMap<>();
        libraries.forEach(library -> digests.put(library.path(), library.digest()));
        return digests;
    }

    /**
     * Returns the names of the project's files and folders that have changed since the class path was opened. Throws if
     * a class or a jar has, since it is then unknown which version of it the tests ran.
     */
    public Set<String> changedSinceOpened() throws IOException {
        Set<String> changed = new HashSet<>();
        for (ClassPathEntry entry :
                Stream.concat(project.stream(), libraries.stream()).toList()) {
            for (String name : entry.changedNames()) {
                if (entry.isJar() || (name.endsWith(CLASS) && entry.hasFile(name))) {
                    throw new IOException(entry.path().resolve(name).getFileName()
                            + " changed while the tests ran. Is an IDE or another build at work in this checkout?");
                }
                changed.add(name);
            }
        }
        return changed;
    }

    /** Returns the project's jars and folders that hold a file of this name, in order. */
    public List<Path> entriesWith(String name) {
        return holders(ClassPathEntry.folderOf(name)).stream()
                .filter(entry -> entry.hasFile(name))
                .map(ClassPathEntry::path)
                .toList();
    }

    /** Returns the names in a folder, for each of the project's jars and folders that has it, in order. */
    public Map<Path, Set<String>> namesByEntry(String folder) {
        Map<Path, Set<String>> names = new LinkedHashMap<>();
        holders(folder).forEach(entry -> names.put(entry.path(), new TreeSet<>(entry.namesIn(folder))));
        return names;
    }

    private List<ClassPathEntry> holders(String folder) {
        return holdersByFolder.getOrDefault(folder, List.of());
    }

    public static boolean holdsTestCode(Path entry) {
        return entry.toString().matches(".*(test-classes|-tests\\.jar)");
    }

    public boolean isFolder(String name) {
        return holdersByFolder.containsKey(name);
    }

    public Set<String> namesIn(String folder) {
        return holders(folder).stream()
                .flatMap(entry -> entry.namesIn(folder).stream())
                .collect(toCollection(TreeSet::new));
    }

    /**
     * Returns the files in a folder and in all folders below it, for each of the project's jars and folders that has
     * it.
     */
    public Map<Path, List<String>> filesBelow(String folder) {
        Map<Path, List<String>> files = new LinkedHashMap<>();
        String prefix = folder.isEmpty() ? "" : folder + "/";
        holders(folder)
                .forEach(entry -> files.put(
                        entry.path(),
                        entry.files()
                                .filter(name -> name.startsWith(prefix))
                                .sorted()
                                .toList()));
        return files;
    }

    public Set<String> files() {
        return project.stream().flatMap(ClassPathEntry::files).collect(toCollection(TreeSet::new));
    }

    /** Returns the project's classes by their internal names, such as {@code a/b/C}, which this whole package uses. */
    public Set<String> classes() {
        return files().stream()
                .filter(name -> name.endsWith(CLASS) && !name.endsWith("module-info.class"))
                .map(ClassPath::classOf)
                .collect(toSet());
    }

    public static String classOf(String file) {
        return file.substring(0, file.length() - CLASS.length()).replaceFirst("^" + VERSIONS + "/\\d+/", "");
    }

    /** Returns every copy of a file that the project has, in order, including those for other releases of Java. */
    public List<byte[]> read(String name) {
        List<byte[]> copies = new ArrayList<>();
        for (String prefix : prefixes) {
            for (ClassPathEntry entry : holders(ClassPathEntry.folderOf(prefix + name))) {
                if (entry.hasFile(prefix + name)) {
                    reader.read(entry, prefix + name).ifPresent(copies::add);
                }
            }
        }
        return copies;
    }

    /**
     * Returns every copy of a resource that the project has. If there is none, it returns what a class loader would
     * find under another letter case.
     */
    public List<byte[]> readResource(String name) {
        List<byte[]> copies = read(name);
        return copies.isEmpty()
                ? caseInsensitive.stream()
                        .flatMap(entry -> reader.read(entry, name).stream())
                        .toList()
                : copies;
    }

    /** Returns the files of the project's classes that hide a library's class, or are hidden by one. */
    public Set<String> shadowedClasses() {
        Set<String> shadowed = new TreeSet<>();
        for (ClassPathEntry library : libraries) {
            library.children().keySet().stream()
                    .filter(this::isFolder)
                    .flatMap(folder -> namesIn(folder).stream().map(name -> ProjectPaths.join(folder, name)))
                    .filter(name -> name.endsWith(CLASS)
                            && !name.endsWith("-info.class")
                            && reader.read(library, name).isPresent())
                    .forEach(shadowed::add);
        }
        return shadowed;
    }

    /**
     * Returns the class file of a library's or the JDK's class, or empty if it is not found. If the tests run on
     * another JDK than Maven, only the classes that are the same in every JDK are found there.
     */
    Optional<byte[]> libraryClass(String type) {
        for (ClassPathEntry library : libraries) {
            Optional<byte[]> found = library.children().containsKey(ClassPathEntry.folderOf(type))
                    ? reader.read(library, type + CLASS)
                    : Optional.empty();
            if (found.isPresent()) {
                return found;
            }
        }
        try (InputStream in = ClassLoader.getPlatformClassLoader().getResourceAsStream(type + CLASS)) {
            return in != null && (sameJdk || SAME_IN_EVERY_JDK.contains(type))
                    ? Optional.of(in.readAllBytes())
                    : Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns whether Maven's JDK has the class, or an entry that the tests are sure to get. */
    boolean offers(String type) {
        String name = type + CLASS;
        return entriesWith(name).stream().anyMatch(entry -> !excluded.contains(entry))
                || libraries.stream()
                        .anyMatch(library -> library.children().containsKey(ClassPathEntry.folderOf(type))
                                && !excluded.contains(library.path())
                                && reader.read(library, name).isPresent())
                || ClassLoader.getPlatformClassLoader().getResource(name) != null;
    }

    /** Returns the libraries that hold a file or a folder of this name for any release of Java, in order. */
    public List<Path> librariesWith(String name) {
        return index.librariesWith(name);
    }

    LibraryIndex libraryIndex() {
        return index;
    }

    EntryReader reader() {
        return reader;
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }
}
