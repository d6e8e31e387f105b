package dev.scope.internal.footprint.bytecode;

import dev.scope.internal.support.files.Digest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeSet;
import java.util.jar.JarEntry;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Digests of what the libraries on a class path hold. A failure to read throws {@link UncheckedIOException}. */
public final class LibraryContents {
    private static final String PROCESSORS = "META-INF/services/javax.annotation.processing.Processor";
    private static final Pattern NATIVE_CODE = Pattern.compile("(?i).*\\.(so(\\.\\d+)*|dll|dylib|jnilib)");
    private static final Pattern SIGNATURE = Pattern.compile("(?i)META-INF/[^/]*\\.SF");
    private static final Pattern MODULE_DESCRIPTOR = Pattern.compile("(META-INF/versions/\\d+/)?module-info\\.class");

    private final LibraryIndex index;
    private final EntryReader reader;
    private final Map<Path, ClassPathEntry> libraries = new LinkedHashMap<>();
    private final Map<Path, String> loading = new HashMap<>();

    public LibraryContents(ClassPath path) {
        this.index = path.libraryIndex();
        this.reader = path.reader();
        index.libraries().forEach(library -> libraries.put(library.path(), library));
    }

    private ClassPathEntry library(Path jar) {
        return Objects.requireNonNull(libraries.get(jar));
    }

    /** Returns a digest of each copy of a file or a folder in the libraries, in order, with how its jar is loaded. */
    public List<String> copiesOf(String name) {
        return index.librariesWith(name).stream()
                .map(jar -> entryOf(jar, name)
                        + loading.computeIfAbsent(jar, this::howItIsLoaded)
                        + choiceOfCopy(jar, name))
                .toList();
    }

    /**
     * Returns what makes the JVM choose among a file's copies for several releases of Java. A class without such copies
     * loads alike whether or not its jar is multi-release.
     */
    private String choiceOfCopy(Path jar, String name) {
        return name.endsWith(ClassPath.CLASS) && !index.hasVersionedCopy(library(jar), name)
                ? ""
                : String.join("", LoaderAttributes.multiRelease(manifestOf(jar)));
    }

    /** Returns a digest of a file in one library, or the empty string if it has none. */
    public String entryOf(Path jar, String name) {
        return String.join(" ", index.entriesOf(library(jar), name));
    }

    public boolean hasEntry(Path jar, String name) {
        return reader.open(library(jar)).getEntry(name) != null;
    }

    /** The classes of a signed jar load only if its signature is good, and only beside others with the same signer. */
    private String howItIsLoaded(Path jar) {
        try {
            return names(jar).anyMatch(SIGNATURE.asMatchPredicate())
                    ? library(jar).digest()
                    : String.join(" ", LoaderAttributes.ofEveryClass(jar, manifestOf(jar)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Stream<String> names(Path jar) {
        return library(jar).isJar() ? reader.open(library(jar)).stream().map(JarEntry::getName) : Stream.empty();
    }

    private Manifest manifestOf(Path jar) {
        try {
            return Objects.requireNonNullElseGet(reader.open(library(jar)).getManifest(), Manifest::new);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Returns whether a library can have effects that no trace shows: it is a folder, links to other jars, or holds an
     * agent, an annotation processor or native code.
     */
    public boolean hasUntracedEffects(Path jar) {
        try {
            return !library(jar).isJar()
                    || Stream.of("Premain-Class", "Agent-Class")
                            .map(manifestOf(jar).getMainAttributes()::getValue)
                            .anyMatch(Objects::nonNull)
                    || !LoaderAttributes.linkedJars(jar, manifestOf(jar), new HashSet<>())
                            .isEmpty()
                    || names(jar)
                            .filter(name -> !name.endsWith(ClassPath.CLASS))
                            .anyMatch(name -> name.equals(PROCESSORS)
                                    || NATIVE_CODE.matcher(name).matches());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns a digest of what the JVM reads from a library on the module path before any code runs. */
    public String asModule(Path jar) {
        List<String> parts = new ArrayList<>();
        try {
            if (library(jar).isJar()) {
                parts.addAll(LoaderAttributes.of(jar, manifestOf(jar), true));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        for (String name : names(jar).toList()) {
            if (name.endsWith("-info.class") && MODULE_DESCRIPTOR.matcher(name).matches()) {
                parts.add(ClassDigests.of(reader.read(library(jar), name).orElseThrow())
                        .header());
            } else if (name.startsWith("META-INF/services/")) {
                parts.add(name + entryOf(jar, name));
            } else if (name.endsWith(ClassPath.CLASS)) {
                parts.add(ClassPathEntry.folderOf(name));
            }
        }
        return Digest.of(new TreeSet<>(parts));
    }
}
