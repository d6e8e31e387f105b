package dev.scope.internal.footprint;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.footprint.bytecode.AnonymousNames;
import dev.scope.internal.footprint.bytecode.ClassPath;
import dev.scope.internal.footprint.bytecode.ClassView;
import dev.scope.internal.footprint.bytecode.ClassViews;
import dev.scope.internal.footprint.bytecode.LoaderAttributes;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.files.Digest;
import java.io.File;
import java.io.IOException;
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
    private final ClassPath classPath;
    private final ProjectClasses classes;
    private final ClassViews views;
    private final LibraryValues libraries;
    private final ExecutionConfiguration configuration;
    private final FileLocations locations;
    private final ClassPathValues classPathValues;
    private final long openedAt = System.currentTimeMillis();
    private final Map<Subject, String> values = new HashMap<>();
    private final Map<String, String> classDigests = new HashMap<>();

    public CurrentInputs(
            ClassPath classPath,
            ExecutionConfiguration configuration,
            FileLocations locations,
            VolatileFiles volatileFiles) {
        this.classPath = classPath;
        this.classes = new ProjectClasses(classPath);
        this.views = new ClassViews(classes);
        this.libraries = new LibraryValues(classPath, configuration.libraries());
        this.locations = locations;
        this.classPathValues = new ClassPathValues(classPath, locations, volatileFiles);
        Map<String, String> settings = new LinkedHashMap<>(configuration.settings());
        new TreeMap<>(configuration.properties()).forEach((name, value) -> {
            if (ExecutionConfiguration.isGlobal(name)) {
                settings.put("the property " + name, value);
            }
        });
        settings.put("the module descriptors", views.moduleDescriptors());
        settings.put("the manifests of the project's jars", LoaderAttributes.of(classPath));
        settings.put(
                "the classes that replace a library's",
                classPath.shadowedClasses().stream()
                        .map(name -> name + views.code(ClassPath.classOf(name)).digest() + libraries.ofEntry(name))
                        .collect(joining()));
        this.configuration = new ExecutionConfiguration(
                settings,
                configuration.shown(),
                configuration.libraries(),
                configuration.variables(),
                configuration.properties(),
                configuration.configured());
    }

    public ClassPath classPath() {
        return classPath;
    }

    public ProjectClasses classes() {
        return classes;
    }

    public FileLocations locations() {
        return locations;
    }

    public AnonymousNames names() {
        return views.names();
    }

    LibraryValues libraries() {
        return libraries;
    }

    /**
     * Returns when these inputs were opened. A file that was written after that may have had other content when a test
     * read it.
     */
    long openedAt() {
        return openedAt;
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
        return new Fact(subject, value(subject), classDigest(subject), detail(subject));
    }

    private String detail(Subject subject) {
        return switch (subject.kind()) {
            case SETTING -> configuration.shown().getOrDefault(subject.name(), "");
            case LIBRARY_VERSION ->
                libraries.named(subject.name()).map(Library::version).orElse("");
            case LIBRARY_ENTRY -> libraries.severalWith(subject.name());
            default -> subject.type().isPresent() ? view(subject).outlineText() : "";
        };
    }

    /**
     * Returns whether a fact still holds. A file that the tests make themselves may also be absent, as after a clean.
     */
    boolean isUnchanged(Fact fact) {
        return (!fact.classDigest().isEmpty() && fact.classDigest().equals(classDigest(fact.subject())))
                || fact.value().equals(value(fact.subject()))
                || (fact.subject().kind() == Kind.OUTPUT
                        && value(fact.subject()).equals(ProjectClasses.ABSENT));
    }

    private String classDigest(Subject subject) {
        if (subject.kind() == Kind.RESOURCE) {
            return classPathValues.ofBuildInformation(subject.name());
        }
        return subject.type()
                .map(type -> classDigests.computeIfAbsent(
                        type, first -> Fact.shorten(classes.bytesDigest(names().actual(type)))))
                .orElse("");
    }

    private String value(Subject subject) {
        return values.computeIfAbsent(subject, first -> {
            if (subject.kind().isOfLibraries()) {
                return Fact.shorten(libraries.valueOf(subject));
            }
            return subject.type().isPresent() ? Fact.shorten(view(subject).digest()) : ofOtherSubject(subject);
        });
    }

    private ClassView view(Subject subject) {
        String type = names().actual(subject.type().orElseThrow());
        return switch (subject.kind()) {
            case METHOD ->
                views.body(new Member(type, Member.parse(subject.name()).key()));
            case FIELD ->
                views.field(new Member(type, Member.parse(subject.name()).key()));
            case SHAPE -> views.shape(type);
            case HEADER -> views.headers(type);
            case FIELDS -> views.fields(type);
            case VISIBLE_MEMBERS -> views.visibleMembers(type);
            case MEMBERS -> views.members(type);
            case METADATA -> views.metadata(type);
            case CLASS_NAME -> ClassView.of(Digest.of(List.of(type)));
            default -> views.code(type);
        };
    }

    private String ofOtherSubject(Subject subject) {
        String name = subject.name();
        return switch (subject.kind()) {
            case SETTING -> Fact.shorten(ofSetting(name));
            case SET_UP -> Fact.shorten(Digest.of(configuration.settings().keySet()));
            case RESOURCE -> classPathValues.ofResource(name);
            case PACKAGE -> classPathValues.ofPackage(name);
            case COMPONENTS -> classPathValues.ofComponents(name);
            case NAMES -> classPathValues.ofAllNames();
            case FILE, STAT, FOLDER, OUTPUT ->
                new DiskValues(locations, classPathValues.volatileFiles()).of(subject.kind(), name);
            // On Windows the names of variables ignore case, and Maven has them in capitals.
            case VARIABLE ->
                lookedUp(File.separatorChar == '/' ? name : name.toUpperCase(Locale.ROOT), configuration.variables());
            case VARIABLES ->
                Fact.shorten(Digest.of(
                        all(configuration.variables(), Pattern.compile(name).asMatchPredicate())));
            case PROPERTY -> lookedUp(name, configuration.properties());
            case PROPERTIES -> Fact.shorten(Digest.of(all(configuration.properties(), configuration::isListed)));
            default -> ProjectClasses.ABSENT;
        };
    }

    /** Returns the value of a setting, which may be a library: footprints of version 1 have a setting for each. */
    private String ofSetting(String name) {
        return named(
                name,
                libraries
                        .named(name.replaceFirst("^the library ", ""))
                        .map(library -> Map.of(name, libraries.digestOf(library)))
                        .orElse(configuration.settings()));
    }

    /**
     * Returns the value of a variable or a property. Its name is {@linkplain VariableUse#keyOf stored only up to its
     * first colon}, so the value also covers every name that continues with one.
     */
    private String lookedUp(String name, Map<String, String> all) {
        return Fact.valueOf(named(name, all), all(all, other -> other.startsWith(name + ":")));
    }

    private String named(String name, Map<String, String> all) {
        String value = all.get(name);
        return value == null
                ? ProjectClasses.ABSENT
                : Digest.of(List.of(name, value.replace(locations.root().toString(), "")));
    }

    private List<String> all(Map<String, String> values, Predicate<String> counted) {
        return values.keySet().stream()
                .filter(counted)
                .sorted()
                .map(name -> named(name, values))
                .toList();
    }

    @Override
    public void close() throws IOException {
        classPath.close();
    }
}
