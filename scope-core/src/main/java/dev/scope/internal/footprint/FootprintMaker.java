package dev.scope.internal.footprint;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toSet;

import dev.scope.internal.bytecode.ClassPath;
import dev.scope.internal.bytecode.Program;
import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.path.ProjectPaths;
import dev.scope.internal.trace.Event;
import dev.scope.internal.trace.Usage;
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

/** Draws footprints from usage, after the tests of an execution have run. */
public final class FootprintMaker {
    /** Equal to no value that a subject can have. */
    private static final String UNKNOWN = "unknown";

    /** These read class files for their declarations alone. */
    private static final Pattern SCANNERS =
            Pattern.compile("org\\.(springframework|hibernate|jboss\\.jandex|junit)\\..*");

    /** These start a process to attach to their own JVM, or to see whether Maven is alive. */
    private static final Pattern HOUSEKEEPERS =
            Pattern.compile("net\\.bytebuddy\\.agent\\..*|org\\.apache\\.maven\\.surefire\\..*");

    /** These two list all variables, but use only their own and those that the application names. */
    private static final String SPRING = "org.springframework.";

    private static final String LOG4J = "org.apache.logging.log4j.";

    private static final Pattern NATIVE_CODE = Pattern.compile(".*\\.(so(\\.[\\d.]+)?|dll|dylib|jnilib)");

    private final Present present;
    private final Places places;
    private final long start;
    private final Set<Path> entries;
    private final Map<Subject, Fact> facts = new HashMap<>();
    private final Map<Event, Optional<Fact>> factsByEvent = new HashMap<>();

    /** Takes the time at which the tests started, in milliseconds since the epoch. */
    public FootprintMaker(Present present, long start) {
        this.present = present;
        this.places = present.places();
        this.start = start;
        this.entries =
                present.classPath().entries().stream().map(places::settle).collect(toSet());
    }

    public Footprint draw(Usage usage) {
        Stream<Fact> ofCode = Stream.of(
                        present.settings(),
                        usage.events().stream().anyMatch(FootprintMaker::listsProperties)
                                ? present.properties()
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
                        .flatMap(event -> opening(event).stream())
                        .sorted()
                        .findFirst()
                        .orElse(""));
    }

    private Fact fact(Subject subject) {
        return facts.computeIfAbsent(subject, present::fact);
    }

    private Optional<Fact> fact(Kind kind, String name) {
        return Optional.of(fact(new Subject(kind, name)));
    }

    private Optional<String> opening(Event event) {
        return Optional.ofNullable(
                switch (event.kind()) {
                    case PROCESS -> HOUSEKEEPERS.matcher(event.actor()).matches() ? null : "started a process";
                    case CONNECT -> "connected to a server outside its JVM";
                    case NATIVE -> "loaded native code";
                    case LEFTOVER -> "read a file that another test class had written";
                    default ->
                        NATIVE_CODE.matcher(event.subject()).matches()
                                        && factsByEvent
                                                .computeIfAbsent(event, this::factOf)
                                                .filter(fact -> !fact.value().equals(Program.ABSENT)
                                                        && !fact.subject()
                                                                .name()
                                                                .matches("[/~].*|\\w:.*"))
                                                .isPresent()
                                ? "loaded native code"
                                : null;
                });
    }

    /** Surefire lists them for its reports. */
    private static boolean listsProperties(Event event) {
        return event.kind() == Event.Kind.PROPERTIES && !event.actor().startsWith("org.apache.maven.surefire.");
    }

    private Optional<Fact> factOf(Event event) {

        return switch (event.kind()) {
            case READ, STAT, LIST, MISS -> ofPath(event);
            case RESOURCE -> ofResource(event, event.subject());
            case NAMES -> fact(Kind.NAMES, "");
            case VARIABLE ->
                event.actor().equals(LOG4J + "util.EnvironmentPropertySource")
                        ? fact(Kind.VARIABLES, ownVariables(event))
                        : fact(Kind.VARIABLE, keyOf(event));
            case VARIABLES -> fact(Kind.VARIABLES, ownVariables(event));
            case PROPERTY -> SetUp.isGlobal(event.subject()) ? Optional.empty() : fact(Kind.PROPERTY, keyOf(event));
            case PROPERTIES -> listsProperties(event) ? fact(Kind.PROPERTIES, "") : Optional.empty();
            default -> Optional.empty();
        };
    }

    private static String ownVariables(Event event) {
        return event.actor().startsWith(SPRING)
                ? "(SPRING|SERVER|LOGGING|MANAGEMENT)_.*"
                : event.actor().startsWith(LOG4J) ? "(?i)LOG4J.*" : ".*";
    }

    /** Spring also looks a placeholder up with its default value, which may be a secret. */
    private static String keyOf(Event event) {
        return event.subject().replaceFirst("(?s):.*", "");
    }

    private Optional<Fact> ofPath(Event event) {
        try {
            return ofFile(event, places.settle(Path.of(event.subject())));
        } catch (InvalidPathException canNeverExist) {
            return Optional.empty();
        }
    }

    private Optional<Fact> ofResource(Event event, String typed) {
        String name = String.valueOf(FileUtils.normalize("/" + typed + "/")).replaceAll("^/+|/+$", "");
        if (name.equals(JarFile.MANIFEST_NAME) && event.actor().endsWith(".PathMatchingResourcePatternResolver")) {
            // Spring only wants its Class-Path, and the rest holds the version.
            return Optional.empty();
        } else if (!name.endsWith(ClassPath.CLASS)) {
            return fact(Kind.RESOURCE, name);
        }
        String type = ClassPath.classOf(name);
        if (event.kind() == Event.Kind.STAT || !present.program().has(type)) {
            return fact(Kind.SHAPE, type);
        }
        return fact(SCANNERS.matcher(event.actor()).matches() ? Kind.MEMBERS : Kind.CODE, type);
    }

    private Optional<Fact> ofFile(Event event, Path file) {
        Optional<Path> entry = Stream.iterate(file, Objects::nonNull, Path::getParent)
                .filter(entries::contains)
                .findFirst();
        if (entry.isEmpty()) {
            return isNoInput(event.kind(), file) ? Optional.empty() : ofOtherFile(event.kind(), file);
        } else if (Files.isRegularFile(entry.get())) {
            return fact(Kind.JARS, "");
        }
        String name = ProjectPaths.of(entry.get(), file);
        return event.kind() == Event.Kind.LIST ? fact(Kind.PACKAGE, name) : ofResource(event, name);
    }

    /** Folders that come and go with builds, and the tests' own logs and temporary files. */
    private boolean isNoInput(Event.Kind kind, Path file) {
        if (places.isTemporary(file)) {
            return kind == Event.Kind.MISS || isUnsettled(file) || (kind == Event.Kind.STAT && Files.isDirectory(file));
        }
        boolean isOutput = file.startsWith(places.root())
                && !places.isInSourceTree(file)
                && file.toFile().lastModified() > start;
        if (isOutput && (kind == Event.Kind.STAT || kind == Event.Kind.MISS)) {
            return true;
        }
        return kind != Event.Kind.LIST
                && Files.isDirectory(file)
                && !places.isInSourceTree(file)
                && (file.startsWith(places.root()) || places.root().startsWith(file) || isUnsettled(file));
    }

    private boolean isUnsettled(Path file) {
        return !Files.exists(file) || file.toFile().lastModified() > start;
    }

    private Optional<Fact> ofOtherFile(Event.Kind kind, Path file) {
        Subject subject = new Subject(
                kind == Event.Kind.READ ? Kind.FILE : kind == Event.Kind.LIST ? Kind.FOLDER : Kind.STAT,
                places.name(file));
        if (kind == Event.Kind.MISS) {
            return Optional.of(new Fact(subject, Program.ABSENT, ""));
        }
        Fact now = fact(subject);
        boolean lost = isUnsettled(file) && !Set.of("folder", "volatile").contains(now.value());
        return Optional.of(lost ? new Fact(subject, UNKNOWN, "") : now);
    }
}
