package dev.scope.internal.selection;

import dev.scope.internal.code.ClassNames;
import dev.scope.internal.code.Spread;
import dev.scope.internal.code.TestCode;
import dev.scope.internal.path.ProjectPaths;
import dev.scope.internal.policy.Group;
import dev.scope.internal.policy.Policy;
import dev.scope.internal.reactor.Upstream;
import dev.scope.internal.selection.Claim.Extent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The verdict table, for the test classes of one module. */
final class VerdictTable {
    private final Policy policy;
    private final TestCode code;
    private final Bearings footprints;
    private final String conventionalRoot;
    private final Set<String> changedClasses = new HashSet<>();
    private final Map<String, List<String>> changedSourcesByStem = new HashMap<>();
    private final Map<String, String> changedPathByGroup = new HashMap<>();
    private final Set<String> changedTests = new HashSet<>();
    private final Optional<Reason> reachedDespiteGroups;
    private final Optional<ChangedPath> reachingPath;
    private @Nullable Spread spread;

    VerdictTable(Impact impact, Upstream upstream, TestCode code, Bearings footprints) {
        this.policy = impact.policy();
        this.footprints = policy.footprints().inferred() && impact.fallback().isEmpty() ? footprints : Bearings.NONE;
        this.code = code;
        this.conventionalRoot =
                ProjectPaths.join(impact.reactor().module(upstream.module()).folder(), "src/test/java/");
        for (ChangedPath path : impact.paths()) {
            path.groups().forEach(group -> changedPathByGroup.putIfAbsent(group, path.path()));
            if (ClassNames.isSource(path.path()) && path.isClaimedBy(upstream.testCode())) {
                changedClasses.addAll(path.classes());
                changedSourcesByStem
                        .computeIfAbsent(ClassNames.fileStem(path.path()), stem -> new ArrayList<>())
                        .add(path.path());
            }
            if (path.isClaimedBy(upstream.testCode(), Extent.REFERRERS)) {
                changedTests.addAll(path.classes());
            }
        }

        this.reachingPath =
                impact.paths().stream().filter(path -> path.reaches(upstream)).findFirst();
        this.reachedDespiteGroups = impact.paths().stream()
                .filter(path -> reachesDespiteGroups(path, upstream))
                .findFirst()
                .map(Reason::reachedBy);
    }

    private boolean reachesDespiteGroups(ChangedPath path, Upstream upstream) {
        // To a module that is built from another's test code, a test class is as unknown as a main source.
        return path.overridesGroups()
                ? !policy.infersModules() || path.reaches(upstream)
                : path.isClaimedBy(upstream.builtFromTests(), Extent.REFERRERS);
    }

    Verdict verdictOn(String testClass) {
        List<String> sources = sourcesOf(ClassNames.outermost(testClass));
        List<String> groups = groupsOf(sources);
        return new Verdict(testClass, reasonFor(testClass, sources, groups), groups);
    }

    /** The first row that fits. */
    private Reason reasonFor(String testClass, List<String> sources, List<String> groups) {
        String name = ClassNames.outermost(testClass);
        if (sources.stream().anyMatch(policy.baselineTests()::matchLoosely)) {
            return Reason.BASELINE_TEST;
        }
        if (changed(name)) {
            return Reason.CHANGED;
        }
        for (String group : groups) {
            String changedPath = changedPathByGroup.get(group);
            if (changedPath != null) {
                return Reason.groupChanged(group, changedPath);
            }
        }
        Optional<Bearing> footprint =
                footprints.on(testClass).filter(bearing -> bearing.open().isEmpty() || isHermetic(sources));
        if (footprint.isPresent()) {
            return Reason.of(footprint.get());
        }
        String changedTest = spread().origins().get(name);
        if (changedTest != null) {
            return Reason.refersTo(changedTest);
        }
        Optional<Reason> reached =
                reachedDespiteGroups.or(() -> spread().escape().map(Reason::reachedBy));
        if (reached.isPresent()) {
            return reached.get();
        }
        if (!groups.isEmpty()) {
            return Reason.groupUnchanged(groups);
        }
        if (policy.infersModules()) {
            return reachingPath.map(Reason::baseline).orElse(Reason.UNREACHED);
        }
        return Reason.UNGROUPED;
    }

    private boolean isHermetic(List<String> sources) {
        return !sources.isEmpty()
                && sources.stream().allMatch(policy.footprints().hermeticTests()::match);
    }

    /** Reads all test code, which footprints can make needless. */
    private Spread spread() {
        if (spread == null) {
            spread = changedTests.isEmpty() ? Spread.NONE : code.spreadFrom(changedTests);
        }
        return spread;
    }

    /** Goes by file name as well, as a plugin may compile tests from a root that no POM declares. */
    private boolean changed(String name) {
        String stem = "/" + ClassNames.sourceStem(name) + ".";
        return changedClasses.contains(name)
                || changedSourcesByStem.getOrDefault(ClassNames.simple(name), List.of()).stream()
                        .anyMatch(path -> ("/" + path).contains(stem));
    }

    /** A class without a source is matched as if it had one in the usual place. */
    private List<String> sourcesOf(String name) {
        if (!policy.namesTests()) {
            return List.of();
        }
        List<String> sources = code.sourcesOf(name);
        return sources.isEmpty() ? List.of(conventionalRoot + ClassNames.sourceStem(name) + ".java") : sources;
    }

    /** A name that two modules declare is only grouped if both of its sources are. */
    private List<String> groupsOf(List<String> sources) {
        boolean allGrouped = sources.stream()
                .allMatch(source ->
                        policy.groups().stream().anyMatch(group -> group.tests().match(source)));
        return policy.groups().stream()
                .filter(group ->
                        (allGrouped && sources.stream().anyMatch(group.tests()::match)) || isChanged(group, sources))
                .map(Group::name)
                .toList();
    }

    private boolean isChanged(Group group, List<String> sources) {
        return changedPathByGroup.containsKey(group.name()) && sources.stream().anyMatch(group.tests()::matchLoosely);
    }
}
