package dev.scope.internal.footprint;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.footprint.recording.ClassUsage;
import dev.scope.internal.footprint.recording.TraceEvent;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.support.protocol.EventKind;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.jar.JarFile;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.codehaus.plexus.util.FileUtils;

/** Creates footprints from what test classes used, after the tests of an execution have run. */
final class FootprintFactory {
    /** A value that no subject can have, so a fact with it always counts as changed. */
    private static final String UNKNOWN = "unknown";

    /** Matches the libraries that read class files only for their declarations. */
    private static final Pattern SCANNERS =
            Pattern.compile("org\\.(springframework|hibernate|jboss\\.jandex|junit)\\..*");

    /** Matches the libraries that start a process only to attach to their own JVM, or to see whether Maven is alive. */
    private static final Pattern HARMLESS_PROCESS_STARTERS =
            Pattern.compile("net\\.bytebuddy\\.agent\\..*|org\\.apache\\.maven\\.surefire\\..*");

    /**
     * Spring's package. Spring and Log4j list all environment variables, but use only their own and those that the
     * application names.
     */
    private static final String SPRING = "org.springframework.";

    private static final String LOG4J = "org.apache.logging.log4j.";

    private static final Pattern NATIVE_CODE = Pattern.compile(".*\\.(so(\\.[\\d.]+)?|dll|dylib|jnilib)");

    private final CurrentInputs inputs;
    private final FileLocations locations;
    private final long start;
    private final Set<Path> entries;
    private final Map<Subject, Fact> facts = new HashMap<>();
    private final Map<TraceEvent, Optional<Fact>> factsByEvent = new HashMap<>();

    /**
     * Creates a factory for one execution.
     *
     * @param start when the tests started, in milliseconds since the epoch
     */
    FootprintFactory(CurrentInputs inputs, long start) {
        this.inputs = inputs;
        this.locations = inputs.locations();
        this.start = start;
        this.entries =
                inputs.classPath().entries().stream().map(locations::belowRoot).collect(toSet());
    }

    Footprint create(ClassUsage usage) {
        Stream<Fact> ofCode = Stream.of(
                        inputs.settings(),
                        usage.events().stream().anyMatch(FootprintFactory::listsProperties)
                                ? inputs.properties()
                                : Stream.<Subject>empty(),
                        usage.methods().stream().map(method -> new Subject(Kind.METHOD, method.toString())),
                        usage.classes().stream().map(type -> new Subject(Kind.SHAPE, type)),
                        usage.reflected().stream().map(type -> new Subject(Kind.MEMBERS, type)))
                .flatMap(subjects -> subjects)
                .map(this::fact);
        Stream<Fact> ofEvents =
                usage.events().stream().flatMap(event -> factsByEvent.computeIfAbsent(event, this::factOf).stream());
        return new Footprint(
                Stream.concat(ofCode, ofEvents)
                        .distinct()
                        .sorted(comparing(Fact::subject))
                        .toList(),
                usage.events().stream()
                        .flatMap(event -> whyOpen(event).stream())
                        .sorted()
                        .findFirst()
                        .orElse(""));
    }

    private Fact fact(Subject subject) {
        return facts.computeIfAbsent(subject, inputs::fact);
    }

    private Optional<Fact> fact(Kind kind, String name) {
        return Optional.of(fact(new Subject(kind, name)));
    }

    private Optional<String> whyOpen(TraceEvent event) {
        return Optional.ofNullable(
                switch (event.kind()) {
                    case PROCESS ->
                        HARMLESS_PROCESS_STARTERS
                                        .matcher(event.nearestNonJdkClass())
                                        .matches()
                                ? null
                                : "started a process";
                    case CONNECT -> "connected to a server outside its JVM";
                    case NATIVE -> "loaded native code";
                    case LEFTOVER -> "read a file that another test class had written";
                    default ->
                        NATIVE_CODE.matcher(event.subject()).matches()
                                        && factsByEvent
                                                .computeIfAbsent(event, this::factOf)
                                                .filter(fact -> !fact.value().equals(ProjectClasses.ABSENT)
                                                        && !fact.subject()
                                                                .name()
                                                                .matches("[/~].*|\\w:.*"))
                                                .isPresent()
                                ? "loaded native code"
                                : null;
                });
    }

    /** Returns whether the event lists all system properties. Surefire's listing for its reports does not count. */
    private static boolean listsProperties(TraceEvent event) {
        return event.kind() == EventKind.PROPERTIES
                && !event.nearestNonJdkClass().startsWith("org.apache.maven.surefire.");
    }

    private Optional<Fact> factOf(TraceEvent event) {

        return switch (event.kind()) {
            case READ, STAT, LIST, MISS -> ofPath(event);
            case RESOURCE -> ofResource(event, event.subject());
            case NAMES -> fact(Kind.NAMES, "");
            case VARIABLE ->
                event.nearestNonJdkClass().equals(LOG4J + "util.EnvironmentPropertySource")
                        ? fact(Kind.VARIABLES, ownVariables(event))
                        : fact(Kind.VARIABLE, keyOf(event));
            case VARIABLES -> fact(Kind.VARIABLES, ownVariables(event));
            case PROPERTY ->
                ExecutionConfiguration.isGlobal(event.subject()) ? Optional.empty() : fact(Kind.PROPERTY, keyOf(event));
            case PROPERTIES -> listsProperties(event) ? fact(Kind.PROPERTIES, "") : Optional.empty();
            default -> Optional.empty();
        };
    }

    private static String ownVariables(TraceEvent event) {
        return event.nearestNonJdkClass().startsWith(SPRING)
                ? "(SPRING|SERVER|LOGGING|MANAGEMENT)_.*"
                : event.nearestNonJdkClass().startsWith(LOG4J) ? "(?i)LOG4J.*" : ".*";
    }

    /**
     * Returns the name that was looked up, cut at its first colon. Spring also looks up a placeholder together with its
     * default value, which may be a secret.
     */
    private static String keyOf(TraceEvent event) {
        return event.subject().replaceFirst("(?s):.*", "");
    }

    private Optional<Fact> ofPath(TraceEvent event) {
        try {
            return ofFile(event, locations.belowRoot(Path.of(event.subject())));
        } catch (InvalidPathException canNeverExist) {
            return Optional.empty();
        }
    }

    private Optional<Fact> ofResource(TraceEvent event, String typed) {
        String name = String.valueOf(FileUtils.normalize("/" + typed + "/")).replaceAll("^/+|/+$", "");
        if (name.equals(JarFile.MANIFEST_NAME)
                && event.nearestNonJdkClass().endsWith(".PathMatchingResourcePatternResolver")) {
            // Spring only wants its Class-Path, and the rest holds the version.
            return Optional.empty();
        } else if (!name.endsWith(ClassPath.CLASS)) {
            return fact(Kind.RESOURCE, name);
        }
        String type = ClassPath.classOf(name);
        if (event.kind() == EventKind.STAT || !inputs.classes().has(type)) {
            return fact(Kind.SHAPE, type);
        }
        return fact(SCANNERS.matcher(event.nearestNonJdkClass()).matches() ? Kind.MEMBERS : Kind.CODE, type);
    }

    private Optional<Fact> ofFile(TraceEvent event, Path file) {
        Optional<Path> entry = Stream.iterate(file, Objects::nonNull, Path::getParent)
                .filter(entries::contains)
                .findFirst();
        if (entry.isEmpty()) {
            return isNoInput(event.kind(), file) ? Optional.empty() : ofOtherFile(event.kind(), file);
        } else if (Files.isRegularFile(entry.get())) {
            return fact(Kind.JARS, "");
        }
        String name = ProjectPaths.of(entry.get(), file);
        return event.kind() == EventKind.LIST ? fact(Kind.PACKAGE, name) : ofResource(event, name);
    }

    /**
     * Returns whether a file access is no input of a test. That is so for folders that come and go with builds, and for
     * the tests' own logs and temporary files.
     */
    private boolean isNoInput(EventKind kind, Path file) {
        if (locations.isTemporary(file)) {
            return kind == EventKind.MISS
                    || changedSinceStart(file)
                    || (kind == EventKind.STAT && Files.isDirectory(file));
        }
        boolean isOutput = file.startsWith(locations.root())
                && !locations.isInSourceTree(file)
                && file.toFile().lastModified() > start;
        if (isOutput && (kind == EventKind.STAT || kind == EventKind.MISS)) {
            return true;
        }
        return kind != EventKind.LIST
                && Files.isDirectory(file)
                && !locations.isInSourceTree(file)
                && (file.startsWith(locations.root()) || locations.root().startsWith(file) || changedSinceStart(file));
    }

    private boolean changedSinceStart(Path file) {
        return !Files.exists(file) || file.toFile().lastModified() > start;
    }

    private Optional<Fact> ofOtherFile(EventKind kind, Path file) {
        Subject subject = new Subject(
                kind == EventKind.READ ? Kind.FILE : kind == EventKind.LIST ? Kind.FOLDER : Kind.STAT,
                locations.name(file));
        if (kind == EventKind.MISS) {
            return Optional.of(new Fact(subject, ProjectClasses.ABSENT, ""));
        }
        Fact now = fact(subject);
        boolean lost =
                changedSinceStart(file) && !Set.of(Fact.FOLDER, Fact.VOLATILE).contains(now.value());
        return Optional.of(lost ? new Fact(subject, UNKNOWN, "") : now);
    }
}
