package dev.scope.internal.selection;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.Group;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.ReactorModule;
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
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Gives each test class of one module a verdict, by the table under "Verdicts" in {@code selection.md}. */
final class VerdictTable {
    private final Policy policy;
    private final Optional<Reason> fullRun;
    private final LocalVerdicts local;
    private final TestCode code;
    private final FootprintLookup footprints;
    private final String conventionalRoot;
    private final Set<String> changedClasses = new HashSet<>();
    private final Map<String, List<String>> changedSourcesByStem = new HashMap<>();
    private final PathIndex changes;
    private final List<ChangedPath> changedTestSources;
    private final List<ReactorModule> mainModules;
    private final Set<String> changedTests = new HashSet<>();
    private final Optional<Reason> reachedDespiteGroups;
    private final Optional<ChangedPath> reachingPath;
    private @Nullable AffectedTestCode affected;

    /**
     * Prepares the table for the module with this upstream.
     *
     * @param all all changed paths
     * @param overriding the changed paths that {@linkplain ChangedPath#overridesGroups override groups}
     */
    VerdictTable(
            Impact impact,
            PathIndex all,
            PathIndex overriding,
            Upstream upstream,
            TestCode code,
            FootprintLookup footprints,
            LocalRuns localRuns) {
        this.policy = impact.policy();
        this.fullRun = impact.fallback().map(Reason::fullRun);
        this.local = new LocalVerdicts(impact, localRuns, footprints);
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
        this.changedTestSources = all.sourcesClaimedBy(upstream.testCode())
                .filter(path -> path.isClaimedBy(upstream.testCode(), Extent.REFERRERS)
                        || path.isClaimedBy(upstream.testCode(), Extent.TEST_JAR))
                .toList();
        this.mainModules =
                upstream.main().stream().map(impact.reactor()::module).toList();
        this.reachingPath = all.firstReaching(upstream);
        // To a module that is built from another's test code, a test class is as unknown as a main source.
        this.reachedDespiteGroups = (policy.infersModules() ? overriding.firstReaching(upstream) : overriding.first())
                .or(() -> all.firstClaimedBy(upstream.builtFromTests(), Extent.REFERRERS))
                .map(Reason::reachedBy);
    }

    Verdict verdictFor(String testClass) {
        List<String> sources = sourcesOf(ClassNames.outermost(testClass));
        List<String> groups = groupsOf(sources);
        boolean isBaseline = sources.stream().anyMatch(policy.baselineTests()::matchLoosely);
        Reason reason = fullRun.orElseGet(
                () -> isBaseline ? Reason.BASELINE_TEST : reasonFromChanges(testClass, sources, groups));
        Predicate<FootprintStatus> suffices =
                status -> !isBaseline && policy.footprints().inferred() && isClosed(status, sources);
        return new Verdict(testClass, local.amend(testClass, reason, suffices), groups);
    }

    List<String> groupsOf(String testClass) {
        return groupsOf(sourcesOf(ClassNames.outermost(testClass)));
    }

    /** Returns whether the change may affect the class. It is not enough that the policy always runs it. */
    boolean isAffected(String testClass) {
        List<String> sources = sourcesOf(ClassNames.outermost(testClass));
        Rule rule = reasonFromChanges(testClass, sources, groupsOf(sources)).rule();
        return rule.runs() && rule != Rule.BASELINE;
    }

    /** Returns the changed or deleted sources of the test code that the module's tests can use. */
    List<ChangedPath> changedTestSources() {
        return changedTestSources;
    }

    private Reason reasonFromChanges(String testClass, List<String> sources, List<String> groups) {
        String name = ClassNames.outermost(testClass);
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
                footprints.statusOf(testClass).filter(status -> isClosed(status, sources));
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

    /**
     * Returns whether a footprint shows all inputs of its class: it is not open, or the policy declares the class
     * hermetic.
     */
    private boolean isClosed(FootprintStatus footprint, List<String> sources) {
        return footprint.open().isEmpty()
                || (!sources.isEmpty()
                        && sources.stream().allMatch(policy.footprints().hermeticTests()::match));
    }

    /**
     * Returns the test code that the changed test classes affect. Finding it reads all test code, so it is done on
     * first use: footprints may decide every class without it.
     */
    private AffectedTestCode affected() {
        if (affected == null) {
            affected = changedTests.isEmpty() ? AffectedTestCode.NONE : code.affectedBy(changedTests, mainModules);
        }
        return affected;
    }

    /**
     * Returns whether the source of a class changed. File names are compared as well as declared classes, as a plugin
     * may compile tests from a root that no POM declares.
     */
    private boolean changed(String name) {
        String stem = "/" + ClassNames.sourceStem(name) + ".";
        return changedClasses.contains(name)
                || changedSourcesByStem.getOrDefault(ClassNames.simple(name), List.of()).stream()
                        .anyMatch(path -> ("/" + path).contains(stem));
    }

    /**
     * Returns the sources to match the policy's test patterns against, or none if the policy has no such patterns. A
     * class without a source is matched as if it had one in {@code src/test/java}.
     */
    private List<String> sourcesOf(String name) {
        if (!policy.namesTests()) {
            return List.of();
        }
        List<String> sources = code.sourcesOf(name);
        return sources.isEmpty() ? List.of(conventionalRoot + ClassNames.sourceStem(name) + ".java") : sources;
    }

    /**
     * Returns the groups of the class with these sources. A class that two modules declare is grouped only if both
     * sources are. A group whose input changed needs only a loose match of one source, as that can only make the class
     * run.
     */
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
