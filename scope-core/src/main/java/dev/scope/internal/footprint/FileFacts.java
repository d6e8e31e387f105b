package dev.scope.internal.footprint;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.footprint.recording.QuarkusAccesses;
import dev.scope.internal.footprint.recording.TraceEvent;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Purpose;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;

/** Turns the accesses of tests to files, jars and resources into facts. */
final class FileFacts {
    /** Matches where the JDK finds running JVMs, and Surefire's main jar, which is a temporary file on Windows. */
    private static final Pattern JVM_FILES = Pattern.compile("hsperfdata_|surefirebooter[-_\\d]*\\.jar$");

    private final CurrentInputs inputs;
    private final FileLocations locations;
    private final RecordingStart start;
    private final Set<Path> entries;
    private final Set<String> changedOnClassPath;

    /**
     * Prepares to make facts. Throws if a class or a jar changed while the tests ran, as it is then unknown which
     * version they used.
     */
    FileFacts(CurrentInputs inputs, RecordingStart start) throws IOException {
        this.inputs = inputs;
        this.locations = inputs.locations();
        this.start = start;
        this.entries =
                inputs.classPath().entries().stream().map(locations::belowRoot).collect(toSet());
        this.changedOnClassPath = inputs.classPath().changedSinceOpened();
    }

    /** Returns the fact about a class, which is unknown if the class appeared while the tests ran. */
    Fact ofClass(Subject subject) {
        return unlessChanged(subject, inputs.names().actual(subject.type().orElseThrow()) + ClassPath.CLASS);
    }

    private Fact unlessChanged(Subject subject, String name) {
        return changedOnClassPath.contains(name) ? new Fact(subject, Fact.UNKNOWN, "") : inputs.fact(subject);
    }

    /** Returns the name of a resource as the class path has it. */
    static String resourceName(String typed) {
        return String.valueOf(FileUtils.normalize("/" + typed + "/")).replaceAll("^/+|/+$", "");
    }

    Stream<Fact> ofResource(TraceEvent event, String typed) {
        String name = resourceName(typed);
        if (name.equals(JarFile.MANIFEST_NAME) && event.byScanner()) {
            // A scanner only wants its Class-Path, and the rest holds the version.
            return Stream.empty();
        } else if (name.endsWith(ClassPath.CLASS) && !inputs.classes().isData(ClassPath.classOf(name))) {
            return viewsOfClassFile(event, ClassPath.classOf(name)).map(this::ofClass);
        } else if (event.purpose() == Purpose.COMPONENTS && inputs.classPath().isFolder(name)) {
            // The scan looks up the folder of its package, and then lists all below it.
            return event.kind() == EventKind.RESOURCE ? Stream.of(ofComponents(name)) : Stream.empty();
        }
        Subject resource = new Subject(Kind.RESOURCE, name);
        Fact before = inputs.fact(resource);
        boolean certain = before.content().equals(event.kind() == EventKind.MISS ? ProjectClasses.ABSENT : Fact.FOLDER);
        return Stream.of(certain ? before : unlessChanged(resource, name));
    }

    private Fact ofComponents(String folder) {
        Subject subject = new Subject(Kind.COMPONENTS, folder);
        return changedOnClassPath.stream().anyMatch(name -> name.startsWith(folder) && name.endsWith(ClassPath.CLASS))
                ? new Fact(subject, Fact.UNKNOWN, "")
                : inputs.fact(subject);
    }

    /**
     * Returns what the reader of a class file depends on. A library's class gives nothing here: if the project comes to
     * replace it, a setting of every footprint changes.
     */
    private Stream<Subject> viewsOfClassFile(TraceEvent event, String type) {
        if (!inputs.classes().has(type)) {
            return inputs.classes().libraryOf(type).isPresent()
                    ? Stream.empty()
                    : Stream.of(new Subject(Kind.SHAPE, type));
        } else if (event.purpose() == Purpose.COMPONENTS && ClassPathValues.isAnonymousOrLocal(type)) {
            return Stream.empty();
        }
        Stream<Kind> views = switch (event.purpose()) {
            case UNKNOWN -> Stream.of(Kind.CODE);
            case DECLARATIONS -> Stream.of(Kind.MEMBERS, Kind.FIELDS);
            case POINTCUTS -> Stream.of(Kind.VISIBLE_MEMBERS);
            case METADATA, COMPONENTS -> Stream.of(Kind.METADATA);
        };
        String stable = inputs.names().stable(type);
        return Stream.concat(views, Stream.of(Kind.CLASS_NAME).filter(any -> !stable.equals(type)))
                .map(view -> new Subject(view, stable));
    }

    Stream<Fact> ofPath(TraceEvent event) {
        return pathOf(event).stream().flatMap(file -> ofFile(event, file));
    }

    /**
     * Returns what the tests expect of the places in the build's output where they make files of their own: that the
     * build adds nothing to a folder that they list or search, and does not supply a file that they make if it is
     * missing.
     */
    Stream<Fact> ofOutput(Collection<TraceEvent> events) {
        Set<String> missed = events.stream()
                .filter(event -> event.kind() == EventKind.MISS || event.kind() == EventKind.OUTPUT_MISS)
                .map(TraceEvent::subject)
                .collect(toSet());
        return events.stream()
                .filter(event -> event.kind() == EventKind.OUTPUT_READ || event.kind() == EventKind.OUTPUT_MISS)
                .flatMap(event -> pathOf(event)
                        .filter(locations::isBuilt)
                        .flatMap(file -> ofOutput(event.kind(), file, missed.contains(event.subject())))
                        .stream());
    }

    /**
     * Returns the fact for one access to the tests' own output. A folder that they deleted again needs none, as its
     * absence is already a fact.
     */
    private Optional<Fact> ofOutput(EventKind kind, Path file, boolean missed) {
        if (kind == EventKind.OUTPUT_MISS) {
            return !Files.exists(file) && Files.exists(file.resolveSibling(""))
                    ? Optional.of(ofOtherFile(EventKind.MISS, file))
                    : Optional.empty();
        }
        return Files.isDirectory(file) || (missed && Files.exists(file))
                ? Optional.of(inputs.fact(new Subject(Kind.OUTPUT, locations.name(file))))
                : Optional.empty();
    }

    private Optional<Path> pathOf(TraceEvent event) {
        try {
            return Optional.of(locations.belowRoot(Path.of(event.subject())));
        } catch (InvalidPathException canNeverExist) {
            return Optional.empty();
        }
    }

    private Stream<Fact> ofFile(TraceEvent event, Path file) {
        Optional<Path> entry = Stream.iterate(file, Objects::nonNull, Path::getParent)
                .filter(entries::contains)
                .findFirst();
        if (entry.isEmpty()) {
            return isNoInput(event, file) ? Stream.empty() : Stream.of(ofOtherFile(event.kind(), file));
        } else if (Files.isRegularFile(entry.get())) {
            return ofJar(event, entry.get()).stream();
        }
        String name = ProjectPaths.of(entry.get(), file);
        if (event.purpose() == Purpose.COMPONENTS && event.kind() != EventKind.READ && event.kind() != EventKind.MISS) {
            return Stream.empty();
        }
        if (event.kind() != EventKind.LIST) {
            return ofResource(event, name);
        }
        Subject listing = new Subject(Kind.PACKAGE, name);
        return Stream.of(
                QuarkusAccesses.listsBesideItsIndex(event, name, changedOnClassPath)
                        ? inputs.fact(listing)
                        : unlessChanged(listing, name));
    }

    /**
     * Returns the fact for an access to a jar of the project. A class path scanner that only lists it depends on the
     * names in it. Code that reads the file, or is no scanner, depends on the whole jar.
     */
    private Optional<Fact> ofJar(TraceEvent event, Path jar) {
        if (!event.byScanner() || event.kind() == EventKind.READ) {
            return Optional.of(inputs.fact(new Subject(Kind.FILE, locations.name(jar))));
        }
        return event.kind() == EventKind.NAMES && event.purpose() != Purpose.COMPONENTS
                ? Optional.of(inputs.fact(new Subject(Kind.NAMES, "")))
                : Optional.empty();
    }

    /**
     * Returns whether an access is no input of a test. That is so for the folders above the project, for temporary
     * files, and for whether the output of the tests or of Surefire exists.
     */
    private boolean isNoInput(TraceEvent event, Path file) {
        EventKind kind = event.kind();
        if (locations.isTemporary(file)) {
            return kind == EventKind.MISS
                    || start.changedSince(file)
                    || (kind == EventKind.STAT && Files.isDirectory(file));
        }
        return (kind == EventKind.STAT || kind == EventKind.MISS)
                && (locations.root().startsWith(file)
                        || (locations.isBuilt(file) && (isBySurefire(event) || start.isOutputOfTests(file))));
    }

    static boolean isBySurefire(TraceEvent event) {
        return event.nearestNonJdkClass().startsWith("org.apache.maven.surefire.");
    }

    /**
     * Returns whether a test read a temporary file that another process wrote meanwhile. The files by which Surefire
     * starts a JVM, and those in which the JDK finds running JVMs, do not count.
     */
    boolean readsAForeignTemporaryFile(TraceEvent event) {
        return event.kind() == EventKind.READ
                && !isBySurefire(event)
                && !JVM_FILES.matcher(event.subject()).find()
                && pathOf(event)
                        .filter(file -> locations.isTemporary(file) && start.changedSince(file))
                        .isPresent();
    }

    private Fact ofOtherFile(EventKind kind, Path file) {
        Subject subject = new Subject(
                kind == EventKind.READ ? Kind.FILE : kind == EventKind.LIST ? Kind.FOLDER : Kind.STAT,
                locations.name(file));
        Fact now = inputs.fact(subject);
        if (kind == EventKind.MISS) {
            return now.content().equals(Fact.VOLATILE)
                    ? new Fact(subject, ProjectClasses.ABSENT, "")
                    : now.withContent(ProjectClasses.ABSENT);
        }
        boolean overwritten =
                start.changedSince(file) && !Set.of(Fact.FOLDER, Fact.VOLATILE).contains(now.content());
        return overwritten ? new Fact(subject, Fact.UNKNOWN, "") : now;
    }
}
