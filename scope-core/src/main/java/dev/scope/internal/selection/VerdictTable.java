package dev.scope.internal.selection;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.Group;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.Upstream;
import dev.scope.internal.selection.ModuleClaim.Extent;
import dev.scope.internal.selection.testcode.AffectedTestCode;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.selection.testcode.TestCode;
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
    private final FootprintLookup footprints;
    private final String conventionalRoot;
    private final Set<String> changedClasses = new HashSet<>();
    private final Map<String, List<String>> changedSourcesByStem = new HashMap<>();
    private final PathIndex changes;
    private final Set<String> changedTests = new HashSet<>();
    private final Optional<Reason> reachedDespiteGroups;
    private final Optional<ChangedPath> reachingPath;
    private @Nullable AffectedTestCode affected;

    /** Takes all changed paths, and those that override groups. */
    VerdictTable(
            Impact impact,
            PathIndex all,
            PathIndex overriding,
            Upstream upstream,
            TestCode code,
            FootprintLookup footprints) {
        this.policy = impact.policy();
        this.footprints =
                policy.footprints().inferred() && impact.fallback().isEmpty() ? footprints : FootprintLookup.NONE;
        this.code = code;
        this.conventionalRoot =
                ProjectPaths.join(impact.reactor().module(upstream.module()).folder(), "src/test/java/");
        all.sourcesClaimedBy(upstream.testCode()).forEach(path -> {
            changedClasses.addAll(path.classes());
            changedSourcesByStem
                    .computeIfAbsent(ClassNames.fileStem(path.path()), stem -> new ArrayList<>())
                    .add(path.path());
            if (path.isClaimedBy(upstream.testCode(), Extent.REFERRERS)) {
                changedTests.addAll(path.classes());
            }
        });
        this.changes = all;
        this.reachingPath = all.firstReaching(upstream);
        // To a module that is built from another's test code, a test class is as unknown as a main source.
        this.reachedDespiteGroups = (policy.infersModules() ? overriding.firstReaching(upstream) : overriding.first())
                .or(() -> all.firstClaimedBy(upstream.builtFromTests(), Extent.REFERRERS))
                .map(Reason::reachedBy);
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
            Optional<String> changedPath = changes.firstOfGroup(group);
            if (changedPath.isPresent()) {
                return Reason.groupChanged(group, changedPath.get());
            }
        }
        Optional<FootprintStatus> footprint =
                footprints.statusOf(testClass).filter(status -> status.open().isEmpty() || isHermetic(sources));
        if (footprint.isPresent()) {
            return Reason.of(footprint.get());
        }
        String changedTest = affected().origins().get(name);
        if (changedTest != null) {
            return Reason.refersTo(changedTest);
        }
        Optional<Reason> reached =
                reachedDespiteGroups.or(() -> affected().untracedUse().map(Reason::reachedBy));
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
    private AffectedTestCode affected() {
        if (affected == null) {
            affected = changedTests.isEmpty() ? AffectedTestCode.NONE : code.affectedBy(changedTests);
        }
        return affected;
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
        return changes.firstOfGroup(group.name()).isPresent()
                && sources.stream().anyMatch(group.tests()::matchLoosely);
    }
}
