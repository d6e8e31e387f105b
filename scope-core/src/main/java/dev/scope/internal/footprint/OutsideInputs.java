package dev.scope.internal.footprint;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.support.files.Digest;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * The inputs of tests that can be checked before anything is compiled, and that no module is built from: files outside
 * the build's output, and environment variables.
 */
public final class OutsideInputs {
    private static final Set<Kind> ON_DISK = EnumSet.of(Kind.FILE, Kind.STAT, Kind.FOLDER, Kind.OUTPUT);

    private final FileLocations locations;
    private final Map<String, String> variables;
    private final DiskValues disk;
    private final Map<Subject, String> values = new ConcurrentHashMap<>();

    /**
     * Prepares to read the inputs.
     *
     * @param variables the environment variables of Maven. What a POM makes of them for the tests is a part of its
     *     set-up
     */
    public OutsideInputs(FileLocations locations, Map<String, String> variables) {
        this.locations = locations;
        this.variables = new TreeMap<>(variables);
        this.disk = new DiskValues(
                locations,
                new VolatileFiles(Policy.DEFAULT.footprints(), locations.root(), Optional::empty, List.of()));
    }

    /** Returns the outside inputs in the footprints, with their values. A file has the value that the tests saw. */
    public Map<Subject, String> in(Collection<Footprint> footprints) {
        Map<Subject, String> inputs = new TreeMap<>();
        for (Fact fact : factsIn(footprints)) {
            Subject subject = fact.subject();
            if (subject.kind() == Kind.VARIABLE || subject.kind() == Kind.VARIABLES) {
                inputs.put(subject, valueOf(subject));
            } else if (!locations.isBuilt(locations.find(subject.name()))) {
                inputs.merge(subject, beforeABuild(fact), OutsideInputs::agreed);
            }
        }
        return inputs;
    }

    /**
     * Returns a fact's value as it would be before a build. When the tests listed a folder, it may have held a module's
     * output folder, which a fresh checkout lacks.
     */
    private String beforeABuild(Fact fact) {
        return fact.subject().kind() == Kind.FOLDER
                        && fact.value()
                                .equals(disk.of(Kind.FOLDER, fact.subject().name()))
                ? valueOf(fact.subject())
                : fact.value();
    }

    /** Returns the value that two observations of an input agree on, or else one that always counts as changed. */
    public static String agreed(String one, String other) {
        return one.equals(other) ? one : Fact.UNKNOWN;
    }

    /** Returns the output folders of the modules in which the tests used a file. */
    public Set<Path> buildFoldersIn(Collection<Footprint> footprints) {
        return factsIn(footprints).stream()
                .filter(fact -> ON_DISK.contains(fact.subject().kind()))
                .flatMap(fact ->
                        locations.buildFolderOf(locations.find(fact.subject().name())).stream())
                .collect(toSet());
    }

    private static Set<Fact> factsIn(Collection<Footprint> footprints) {
        Set<Kind> kinds = EnumSet.of(Kind.VARIABLE, Kind.VARIABLES);
        kinds.addAll(ON_DISK);
        return footprints.stream()
                .flatMap(Footprint::ownAndShared)
                .filter(fact -> kinds.contains(fact.subject().kind()))
                .collect(toSet());
    }

    public Map<Subject, String> ofFile(Path file) {
        Subject subject = new Subject(Kind.FILE, locations.name(file));
        return Map.of(subject, valueOf(subject));
    }

    public Map<Subject, String> ofVariable(String name) {
        Subject subject = new Subject(Kind.VARIABLE, name);
        return Map.of(subject, valueOf(subject));
    }

    /** Returns the name of the first input that no longer has its recorded value, if there is one. */
    public Optional<String> firstChanged(Map<Subject, String> recorded) {
        return recorded.keySet().stream()
                .sorted()
                .filter(subject -> !isUnchanged(subject, recorded))
                .findFirst()
                .map(subject -> (subject.kind() == Kind.VARIABLE ? "the variable " : "") + subject.shown());
    }

    private boolean isUnchanged(Subject subject, Map<Subject, String> recorded) {
        try {
            return valueOf(subject).equals(recorded.get(subject));
        } catch (UncheckedIOException | IllegalArgumentException unreadable) {
            return false;
        }
    }

    /**
     * Returns the current value of an input. A variable's name is stored only up to its first colon. It is matched in
     * any letter case, as on Windows.
     */
    private String valueOf(Subject subject) {
        return values.computeIfAbsent(subject, first -> switch (subject.kind()) {
            case VARIABLE -> digestOf(name -> name.split(":", -1)[0].equalsIgnoreCase(subject.name()));
            case VARIABLES -> digestOf(Pattern.compile(subject.name()).asMatchPredicate());
            case FOLDER -> disk.of(Kind.FOLDER, subject.name(), entry -> !locations.isBuilt(entry));
            default -> disk.of(subject.kind(), subject.name());
        });
    }

    private String digestOf(Predicate<String> names) {
        return Fact.shorten(Digest.of(variables.keySet().stream()
                .filter(names)
                .map(name -> name + "="
                        + variables
                                .getOrDefault(name, "")
                                .replace(locations.root().toString(), ""))
                .toList()));
    }
}
