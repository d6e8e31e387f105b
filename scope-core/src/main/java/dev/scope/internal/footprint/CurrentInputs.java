package dev.scope.internal.footprint;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.project.policy.FootprintPolicy;
import dev.scope.internal.support.files.Digest;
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

/**
 * Computes the current value of each {@link Subject}, such as a method, a file or a setting. A subject that cannot be
 * read causes an unchecked exception.
 */
public final class CurrentInputs implements AutoCloseable {
    private static final int DIGEST_LENGTH = 16;
    private static final long MOST_BYTES = 1L << 30;

    private final ClassPath classPath;
    private final ProjectClasses classes;
    private final ExecutionConfiguration configuration;
    private final FileLocations locations;
    private final FootprintPolicy policy;
    private final Map<Subject, String> values = new HashMap<>();
    private final Map<String, String> classDigests = new HashMap<>();

    public CurrentInputs(
            ClassPath classPath,
            ExecutionConfiguration configuration,
            FileLocations locations,
            FootprintPolicy policy) {
        this.classPath = classPath;
        this.classes = new ProjectClasses(classPath);
        this.locations = locations;
        this.policy = policy;
        Map<String, String> settings = new LinkedHashMap<>(configuration.settings());
        new TreeMap<>(configuration.properties()).forEach((name, value) -> {
            if (ExecutionConfiguration.isGlobal(name)) {
                settings.put("the property " + name, value);
            }
        });
        settings.put("the module descriptors", classes.code("module-info"));
        settings.put(
                "the classes that replace a library's",
                classPath.shadowedClasses().stream()
                        .map(name -> name + classes.code(ClassPath.classOf(name)))
                        .collect(joining()));
        this.configuration = new ExecutionConfiguration(
                settings, configuration.variables(), configuration.properties(), configuration.configured());
    }

    public ClassPath classPath() {
        return classPath;
    }

    public ProjectClasses classes() {
        return classes;
    }

    FileLocations locations() {
        return locations;
    }

    Stream<Subject> settings() {
        return Stream.concat(
                configuration.settings().keySet().stream().map(name -> new Subject(Kind.SETTING, name)),
                Stream.of(new Subject(Kind.SET_UP, "")));
    }

    /**
     * Returns a subject for each property that counts for a class that lists all properties, so that a message can name
     * the one that changed.
     */
    Stream<Subject> properties() {
        return configuration.properties().keySet().stream()
                .filter(configuration::isListed)
                .map(name -> new Subject(Kind.PROPERTY, name));
    }

    Fact fact(Subject subject) {
        return new Fact(subject, value(subject), classDigest(subject));
    }

    boolean holds(Fact fact) {
        return (!fact.classDigest().isEmpty() && fact.classDigest().equals(classDigest(fact.subject())))
                || fact.value().equals(value(fact.subject()));
    }

    private String classDigest(Subject subject) {
        return subject.type()
                .map(type -> classDigests.computeIfAbsent(type, first -> shorten(classes.bytesDigest(type))))
                .orElse("");
    }

    private String value(Subject subject) {
        return values.computeIfAbsent(
                subject, first -> shorten(subject.type().isPresent() ? ofClass(subject) : ofOtherSubject(subject)));
    }

    private static String shorten(String digest) {
        return digest.substring(0, Math.min(DIGEST_LENGTH, digest.length()));
    }

    private String ofClass(Subject subject) {
        return switch (subject.kind()) {
            case METHOD -> classes.body(Member.parse(subject.name()));
            case SHAPE -> classes.shape(subject.name());
            case MEMBERS -> classes.members(subject.name());
            default -> classes.code(subject.name());
        };
    }

    private String ofOtherSubject(Subject subject) {
        String name = subject.name();
        return switch (subject.kind()) {
            case SETTING -> named(name, configuration.settings());
            case SET_UP -> Digest.of(configuration.settings().keySet());
            case RESOURCE -> resource(name);
            case PACKAGE -> Digest.of(classPath.namesIn(name));
            case NAMES -> Digest.of(classPath.files());
            case JARS ->
                Digest.of(classPath.files().stream()
                        .map(file -> file
                                + (file.endsWith(ClassPath.CLASS)
                                        ? classes.code(ClassPath.classOf(file))
                                        : resource(file)))
                        .toList());

            // On Windows the names of variables ignore case, and Maven has them in capitals.
            case VARIABLE ->
                named(File.separatorChar == '/' ? name : name.toUpperCase(Locale.ROOT), configuration.variables());
            case VARIABLES ->
                all(configuration.variables(), Pattern.compile(name).asMatchPredicate());
            case PROPERTY -> named(name, configuration.properties());
            case PROPERTIES -> all(configuration.properties(), configuration::isListed);
            default -> onDisk(subject.kind(), name);
        };
    }

    private String named(String name, Map<String, String> all) {
        String value = all.get(name);
        return value == null
                ? ProjectClasses.ABSENT
                : Digest.of(List.of(name, value.replace(locations.root().toString(), "")));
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
            return classPath.isFolder(name) ? Fact.FOLDER : ProjectClasses.ABSENT;
        }
        return isVolatile(name)
                ? Fact.VOLATILE
                : Digest.of(copies.stream().map(Digest::of).toList());
    }

    /**
     * Returns whether the policy declares a resource volatile: by its name, its copy in a build folder, or its source.
     */
    private boolean isVolatile(String resource) {
        return policy.isVolatile(resource)
                || (!policy.volatileInputs().isEmpty()
                        && classPath.entries().stream()
                                .flatMap(entry -> Stream.of(
                                        entry,
                                        entry.resolveSibling("../src/main/resources"),
                                        entry.resolveSibling("../src/test/resources")))
                                .anyMatch(folder -> policy.isVolatile(
                                        locations.name(folder.resolve(resource).normalize()))));
    }

    private String onDisk(Kind kind, String name) {
        Path file = locations.find(name);
        try {
            if (!Files.exists(file)) {
                return ProjectClasses.ABSENT;
            } else if (Files.isDirectory(file)) {
                return kind == Kind.FOLDER ? entries(file) : Fact.FOLDER;
            } else if (policy.isVolatile(name)) {
                return Fact.VOLATILE;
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

    @Override
    public void close() throws IOException {
        classPath.close();
    }
}
