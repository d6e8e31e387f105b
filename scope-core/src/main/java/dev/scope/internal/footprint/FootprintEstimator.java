package dev.scope.internal.footprint;

import dev.scope.internal.footprint.recording.Sharing;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.ModuleClass;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.CoverageLookup;
import dev.scope.internal.selection.FootprintLookup;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.testcode.ClassNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Estimates from the changed paths alone which footprints are unchanged, for when no bytecode is available. Any change
 * to a source counts against all users of its class.
 */
public final class FootprintEstimator implements Selector.Estimator {
    private final Map<String, Map<String, String>> openByModuleAndClass = new HashMap<>();
    private final Map<String, Map<String, List<String>>> usersByModuleAndName = new HashMap<>();
    private final Map<ModuleClass, Set<String>> contextStarters = new HashMap<>();
    private final Set<String> names = new HashSet<>();
    private final IdentityHashMap<Impact, Map<String, String>> indexed = new IdentityHashMap<>();

    private final Predicate<String> hasCoverage;

    public FootprintEstimator(Stream<FootprintSet> all) {
        this(all, module -> false);
    }

    /**
     * Creates an estimator from the stored footprints.
     *
     * @param hasCoverage whether a module has coverage that a build would carry over
     */
    public FootprintEstimator(Stream<FootprintSet> all, Predicate<String> hasCoverage) {
        this.hasCoverage = hasCoverage;
        all.forEach(footprints -> footprints
                .byClass()
                .forEach((name, footprint) -> add(footprints.execution().module(), name, footprint)));
        usersByModuleAndName.values().forEach(users -> names.addAll(users.keySet()));
    }

    @Override
    public CoverageLookup coverageOf(String module) {
        return hasCoverage.test(module) ? CoverageLookup.BY_FOOTPRINTS : CoverageLookup.NONE;
    }

    /** Returns the simple names of the other classes that started a Spring context which this one used. */
    public Set<String> contextStartersOf(ModuleClass testClass) {
        return contextStarters.getOrDefault(testClass, Set.of());
    }

    public boolean isEmpty() {
        return openByModuleAndClass.isEmpty();
    }

    private void add(String module, String testClass, Footprint footprint) {
        if (footprint.isLegacy()) {
            return;
        }
        footprint.shared().keySet().stream()
                .filter(sharing -> sharing.what().equals(Sharing.SPRING_CONTEXT))
                .forEach(sharing -> contextStarters
                        .computeIfAbsent(new ModuleClass(module, testClass), first -> new HashSet<>())
                        .add(sharing.with()));
        openByModuleAndClass
                .computeIfAbsent(module, first -> new HashMap<>())
                .merge(testClass, footprint.open(), (one, other) -> one.isEmpty() ? other : one);
        Map<String, List<String>> users = usersByModuleAndName.computeIfAbsent(module, first -> new HashMap<>());
        footprint
                .ownAndShared()
                .flatMap(fact -> nameOf(fact).stream())
                .distinct()
                .forEach(name ->
                        users.computeIfAbsent(name, first -> new ArrayList<>()).add(testClass));
    }

    /**
     * Returns how the paths that can change a fact end, or empty if the fact comes from no path. The name of a source
     * lacks its file type, and that of a listed folder ends in a slash.
     */
    private static Optional<String> nameOf(Fact fact) {
        Subject subject = fact.subject();
        return switch (subject.kind()) {
            case RESOURCE, FILE, STAT -> Optional.of(subject.name());
            case PACKAGE, FOLDER, COMPONENTS -> Optional.of(subject.name() + "/");
            case SHAPE, HEADER, MEMBERS, VISIBLE_MEMBERS, METADATA, CODE ->
                Optional.of(ClassNames.sourceStem(subject.name().replace('/', '.')));
            default -> Optional.empty();
        };
    }

    @Override
    public FootprintLookup of(Impact impact, String module) {
        Map<String, String> open = openByModuleAndClass.getOrDefault(module, Map.of());
        if (open.isEmpty()) {
            return FootprintLookup.NONE;
        }
        Map<String, List<String>> users = usersByModuleAndName.getOrDefault(module, Map.of());
        Map<String, String> paths = pathsByEnding(impact);
        Map<String, String> causes = new HashMap<>();
        users.forEach((name, classes) -> Optional.ofNullable(paths.get(name))
                .ifPresent(path -> classes.forEach(
                        user -> causes.merge(user, path, BinaryOperator.minBy(Comparator.naturalOrder())))));
        return testClass -> Optional.ofNullable(open.get(testClass))
                .map(why -> Optional.ofNullable(causes.get(testClass))
                        .map(path -> FootprintStatus.changed(path, "uses " + path + ", which changed"))
                        .orElseGet(
                                () -> FootprintStatus.unchanged("uses no changed file, going by its recording", why)));
    }

    /**
     * Returns whether the footprints show which tests a changed path affects. They do not for a source that no
     * footprint names, which may still matter as a module descriptor or through its inlined constants.
     */
    @Override
    public boolean canEstimate(ChangedPath changed) {
        String path = changed.path();
        return !ClassNames.isSource(path)
                || ProjectPaths.endings(withoutFileType(path)).anyMatch(names::contains);
    }

    private static String withoutFileType(String source) {
        return source.substring(0, source.lastIndexOf('.'));
    }

    /**
     * Returns the changed paths, indexed by each of their endings. The index is the same for all modules, so that of
     * the latest impact is cached.
     */
    private Map<String, String> pathsByEnding(Impact impact) {
        if (!indexed.containsKey(impact)) {
            indexed.clear();
        }
        return indexed.computeIfAbsent(impact, first -> {
            Map<String, String> paths = new HashMap<>();
            for (ChangedPath changed : impact.paths()) {
                String path = changed.path();
                Stream.of(
                                ClassNames.isSource(path) ? withoutFileType(path) : path,
                                path,
                                path.substring(0, path.lastIndexOf('/') + 1))
                        .flatMap(ProjectPaths::endings)
                        .forEach(ending -> paths.putIfAbsent(ending, path));
            }
            return paths;
        });
    }
}
