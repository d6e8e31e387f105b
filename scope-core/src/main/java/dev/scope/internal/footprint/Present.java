package dev.scope.internal.footprint;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.bytecode.ClassPath;
import dev.scope.internal.bytecode.Member;
import dev.scope.internal.bytecode.Program;
import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.policy.Footprinting;
import dev.scope.internal.text.Digest;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What each subject is now. It throws an unchecked exception for one that cannot be read. */
public final class Present {
    private static final int DIGEST_LENGTH = 16;
    private static final long MOST_BYTES = 1L << 30;

    private final ClassPath classPath;
    private final Program program;
    private final SetUp setUp;
    private final Places places;
    private final Footprinting policy;
    private final Map<Subject, String> values = new HashMap<>();
    private final Map<String, String> stamps = new HashMap<>();

    public Present(ClassPath classPath, SetUp setUp, Places places, Footprinting policy) {
        this.classPath = classPath;
        this.program = new Program(classPath);
        this.places = places;
        this.policy = policy;
        Map<String, String> settings = new LinkedHashMap<>(setUp.settings());
        new TreeMap<>(setUp.properties()).forEach((name, value) -> {
            if (SetUp.isGlobal(name)) {
                settings.put("the property " + name, value);
            }
        });
        settings.put("the module descriptors", program.code("module-info"));
        settings.put(
                "the classes that replace a library's",
                classPath.doubledClasses().stream()
                        .map(name -> name + program.code(ClassPath.classOf(name)))
                        .collect(joining()));
        this.setUp = new SetUp(settings, setUp.variables(), setUp.properties(), setUp.configured());
    }

    public ClassPath classPath() {
        return classPath;
    }

    public Program program() {
        return program;
    }

    Places places() {
        return places;
    }

    Stream<Subject> settings() {
        return Stream.concat(
                setUp.settings().keySet().stream().map(name -> new Subject(Kind.SETTING, name)),
                Stream.of(new Subject(Kind.SET_UP, "")));
    }

    /** Each that a listing counts, so that a message can name the one that changed. */
    Stream<Subject> properties() {
        return setUp.properties().keySet().stream()
                .filter(setUp::isListed)
                .map(name -> new Subject(Kind.PROPERTY, name));
    }

    Fact fact(Subject subject) {
        return new Fact(subject, value(subject), stamp(subject));
    }

    boolean holds(Fact fact) {
        return (!fact.stamp().isEmpty() && fact.stamp().equals(stamp(fact.subject())))
                || fact.value().equals(value(fact.subject()));
    }

    private String stamp(Subject subject) {
        return subject.type()
                .map(type -> stamps.computeIfAbsent(type, first -> shorten(program.stamp(type))))
                .orElse("");
    }

    private String value(Subject subject) {
        return values.computeIfAbsent(
                subject, first -> shorten(subject.type().isPresent() ? ofClass(subject) : ofSurroundings(subject)));
    }

    private static String shorten(String digest) {
        return digest.substring(0, Math.min(DIGEST_LENGTH, digest.length()));
    }

    private String ofClass(Subject subject) {
        return switch (subject.kind()) {
            case METHOD -> program.body(Member.parse(subject.name()));
            case SHAPE -> program.shape(subject.name());
            case MEMBERS -> program.members(subject.name());
            default -> program.code(subject.name());
        };
    }

    private String ofSurroundings(Subject subject) {
        String name = subject.name();
        return switch (subject.kind()) {
            case SETTING -> named(name, setUp.settings());
            case SET_UP -> Digest.of(setUp.settings().keySet());
            case RESOURCE -> resource(name);
            case PACKAGE -> Digest.of(classPath.namesIn(name));
            case NAMES -> Digest.of(classPath.files());
            case JARS ->
                Digest.of(classPath.files().stream()
                        .map(file -> file
                                + (file.endsWith(ClassPath.CLASS)
                                        ? program.code(ClassPath.classOf(file))
                                        : resource(file)))
                        .toList());

            // On Windows their names ignore case, and Maven has them in capitals.
            case VARIABLE -> named(File.separatorChar == '/' ? name : name.toUpperCase(Locale.ROOT), setUp.variables());
            case VARIABLES -> all(setUp.variables(), Pattern.compile(name).asMatchPredicate());
            case PROPERTY -> named(name, setUp.properties());
            case PROPERTIES -> all(setUp.properties(), setUp::isListed);
            default -> onDisk(subject.kind(), name);
        };
    }

    private String named(String name, Map<String, String> all) {
        String value = all.get(name);
        return value == null
                ? Program.ABSENT
                : Digest.of(List.of(name, value.replace(places.root().toString(), "")));
    }

    private String all(Map<String, String> values, Predicate<String> counted) {
        return Digest.of(values.keySet().stream()
                .filter(counted)
                .sorted()
                .map(name -> named(name, values))
                .toList());
    }

    private String resource(String name) {
        List<byte[]> copies = classPath.readResource(name);
        if (copies.isEmpty()) {
            return classPath.isFolder(name) ? "folder" : Program.ABSENT;
        }
        return isVolatile(name)
                ? "volatile"
                : Digest.of(copies.stream().map(Digest::of).toList());
    }

    /** The policy may name a resource, its copy in a build folder, or its source. */
    private boolean isVolatile(String resource) {
        return policy.isVolatile(resource)
                || (!policy.volatileInputs().isEmpty()
                        && classPath.entries().stream()
                                .flatMap(entry -> Stream.of(
                                        entry,
                                        entry.resolveSibling("../src/main/resources"),
                                        entry.resolveSibling("../src/test/resources")))
                                .anyMatch(folder -> policy.isVolatile(
                                        places.name(folder.resolve(resource).normalize()))));
    }

    private String onDisk(Kind kind, String name) {
        Path file = places.find(name);
        try {
            if (!Files.exists(file)) {
                return Program.ABSENT;
            } else if (Files.isDirectory(file)) {
                return kind == Kind.FOLDER ? entries(file) : "folder";
            } else if (policy.isVolatile(name)) {
                return "volatile";
            } else if (kind != Kind.FILE) {
                return Digest.of(List.of(String.valueOf(Files.size(file)), String.valueOf(Files.isExecutable(file))));
            } else if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
                throw new IOException(name + " is not a regular file of at most 1 GB");
            }
            return Digest.ofFile(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String entries(Path folder) throws IOException {
        try (Stream<Path> entries = Files.list(folder)) {
            return Digest.of(entries.map(entry -> entry.getFileName().toString())
                    .filter(entry -> !entry.equals(".scope"))
                    .sorted()
                    .toList());
        }
    }
}
