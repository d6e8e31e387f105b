package dev.scope.internal.selection;

import dev.scope.internal.selection.dependency.Prerequisite;
import dev.scope.internal.selection.dependency.TestDependencies;
import dev.scope.internal.selection.testcode.RemovedDeclarations;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Widens a selection along the dependencies that test classes declare on each other: first to the classes whose
 * prerequisites changed or are gone, and then to all that the selected classes need.
 */
final class DependencyWidening {
    private final TestDependencies dependencies;
    private final List<ChangedPath> changedSources;
    private final Map<String, Reason> reasons = new HashMap<>();

    private DependencyWidening(TestDependencies dependencies, List<ChangedPath> changedSources) {
        this.dependencies = dependencies;
        this.changedSources = changedSources;
    }

    /**
     * Returns the verdicts with those classes selected too.
     *
     * @param changedSources the changed or deleted test sources that the execution can see
     * @param affected whether the change may affect a class itself
     */
    static List<Verdict> apply(
            List<Verdict> verdicts,
            TestDependencies dependencies,
            List<ChangedPath> changedSources,
            Predicate<String> affected) {
        if (dependencies.classes().isEmpty() || verdicts.stream().allMatch(Verdict::runs)) {
            return verdicts;
        }
        DependencyWidening widening = new DependencyWidening(dependencies, changedSources);
        widening.addDependents(dependencies.classes().stream().filter(affected).toList());
        return withPrerequisites(select(verdicts, widening.reasons), dependencies, name -> true);
    }

    /** Returns the verdicts with every class selected that a selected one needs. */
    static List<Verdict> withPrerequisites(
            List<Verdict> verdicts, TestDependencies dependencies, Predicate<String> preferred) {
        List<String> running =
                verdicts.stream().filter(Verdict::runs).map(Verdict::testClass).toList();
        Map<String, Reason> needed = new HashMap<>();
        dependencies.neededBy(running, preferred).forEach((name, need) -> needed.put(name, Reason.prerequisite(need)));
        return select(verdicts, needed);
    }

    private static List<Verdict> select(List<Verdict> verdicts, Map<String, Reason> reasons) {
        return verdicts.stream()
                .map(verdict -> verdict.runs()
                        ? verdict
                        : verdict.because(reasons.getOrDefault(verdict.testClass(), verdict.reason())))
                .toList();
    }

    private void addDependents(List<String> affected) {
        firstSource(this::removesSetUp)
                .ifPresent(
                        path -> dependencies.classes().forEach(name -> reasons.put(name, Reason.setUpRemoved(path))));
        Optional<String> leftAGroup = firstSource(this::removesGroups);
        Optional<String> anySource = firstSource(removed -> true);
        dependencies.dependents().forEach((prerequisite, dependents) -> {
            Optional<String> cause = Optional.empty();
            if (prerequisite.providers().isEmpty()) {
                cause = anySource.or(() -> affected.stream().findFirst());
            } else if (prerequisite.kind() == Prerequisite.Kind.GROUP) {
                cause = leftAGroup;
            } else if (prerequisite.kind() == Prerequisite.Kind.PATTERN) {
                cause = anySource;
            }
            cause.map(path -> Reason.prerequisiteRemoved(prerequisite, path))
                    .ifPresent(reason -> dependents.forEach(name -> reasons.putIfAbsent(name, reason)));
        });
        Set<String> changed = new HashSet<>(affected);
        changed.addAll(reasons.keySet());
        dependencies
                .dependingOn(changed, false)
                .forEach((name, need) -> reasons.put(name, Reason.prerequisiteChanged(need)));
    }

    private Optional<String> firstSource(Predicate<RemovedDeclarations> wanted) {
        return changedSources.stream()
                .filter(source -> wanted.test(source.removed()))
                .map(ChangedPath::path)
                .findFirst();
    }

    private boolean removesSetUp(RemovedDeclarations removed) {
        return removed.setUp() || removed.supertypes().stream().anyMatch(dependencies::hasUnusedSetUp);
    }

    private boolean removesGroups(RemovedDeclarations removed) {
        return removed.groups() || removed.supertypes().stream().anyMatch(dependencies::givesGroups);
    }
}
