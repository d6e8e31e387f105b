package dev.scope.internal.report.model;

import static java.util.stream.Collectors.groupingBy;

import dev.scope.internal.execution.Outcome;
import dev.scope.internal.execution.timing.GoalKey;
import dev.scope.internal.execution.timing.Timing;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.selection.plan.ModulePlan;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Everything that one build, or all the shards of one build, decided and ran. Every view shows this model. */
public record BuildReport(
        SelectionMode mode,
        Provenance provenance,
        List<ReportedChange> changes,
        List<JobVerdict> jobs,
        List<ReportedClass> tests,
        List<ReportedModule> modules,
        List<ReleaseResult> releases,
        Map<NoteTopic, List<String>> notes) {

    public List<String> notes(NoteTopic topic) {
        return notes.getOrDefault(topic, List.of());
    }

    /** Returns what narrowed the run apart from selection, such as a test filter or a shard. */
    public List<String> partialBecause() {
        return Stream.concat(
                        notes(NoteTopic.PARTIAL).stream(),
                        provenance.shardSignature().map(signature -> "shard " + signature.shard()).stream())
                .toList();
    }

    public BuildReport withModules(List<ReportedModule> built) {
        return new BuildReport(mode, provenance, changes, jobs, tests, built, releases, notes);
    }

    /** Returns a copy in which these skipped classes have had their coverage carried over. */
    public BuildReport withCoverageCarried(Set<ClassKey> carried) {
        List<ReportedClass> marked = tests.stream()
                .map(test -> carried.contains(test.key()) ? test.withCoverageCarried() : test)
                .toList();
        Set<String> partial = marked.stream()
                .filter(test -> !test.runs() && !test.coverageCarried())
                .map(test -> test.key().module())
                .collect(Collectors.toSet());
        Map<NoteTopic, List<String>> kept = new HashMap<>(notes);
        kept.put(
                NoteTopic.PARTLY_COVERED,
                notes(NoteTopic.PARTLY_COVERED).stream()
                        .filter(partial::contains)
                        .toList());
        kept.values().removeIf(List::isEmpty);
        return new BuildReport(mode, provenance, changes, jobs, marked, modules, releases, kept);
    }

    /** Returns the plans of the modules, or none if the build was not asked to prune. */
    public List<ModulePlan> plans() {
        return modules.stream().flatMap(module -> module.plan().stream()).toList();
    }

    public BuildReport withWarnings(List<String> warnings) {
        return with(NoteTopic.WARNINGS, warnings);
    }

    public BuildReport with(NoteTopic topic, List<String> more) {
        Map<NoteTopic, List<String>> all = new EnumMap<>(NoteTopic.class);
        all.putAll(notes);
        all.put(
                topic,
                Stream.concat(notes(topic).stream(), more.stream()).distinct().toList());
        all.values().removeIf(List::isEmpty);
        return new BuildReport(mode, provenance, changes, jobs, tests, modules, releases, all);
    }

    /** Returns each change that selected classes, with those classes. The change with the most comes first. */
    public List<Map.Entry<String, List<ReportedClass>>> selections() {
        return tests.stream()
                .filter(test -> test.selectedBy().isPresent())
                .collect(groupingBy(test -> test.selectedBy().orElseThrow(), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .sorted(Comparator.comparingInt(change -> -change.getValue().size()))
                .toList();
    }

    public BuildReport withReleases(List<ReleaseResult> tested) {
        boolean passed = provenance.passed() && tested.stream().noneMatch(ReleaseResult::failed);
        return new BuildReport(
                mode,
                new Provenance(
                        provenance.base(),
                        provenance.checkout(),
                        provenance.shardSignature(),
                        passed,
                        provenance.evidence(),
                        provenance.origin()),
                changes,
                jobs,
                tests,
                modules,
                tested,
                notes);
    }

    /** Returns a copy that is marked as an audit, which is a full run, and that has no hints. */
    public BuildReport asAudit() {
        SelectionMode audit = new SelectionMode(
                true,
                mode.unexpected(),
                true,
                mode.full() ? mode.reason() : "this is an audit of " + mode.reason(),
                mode.remedy(),
                mode.paths());
        return new BuildReport(audit, provenance, changes, jobs, tests, modules, releases, notes).withoutHints();
    }

    public BuildReport withoutHints() {
        Map<NoteTopic, List<String>> kept = new HashMap<>(notes);
        kept.remove(NoteTopic.HINTS);
        return new BuildReport(mode, provenance, changes, jobs, tests, modules, releases, kept);
    }

    /** Returns a copy with only the test classes and releases of one module. */
    public BuildReport only(String module) {
        return new BuildReport(
                mode,
                provenance,
                changes,
                jobs,
                tests.stream()
                        .filter(test -> test.key().module().equals(module))
                        .toList(),
                modules.stream().filter(one -> one.id().equals(module)).toList(),
                releases.stream()
                        .filter(release -> release.module().equals(module))
                        .toList(),
                notes);
    }

    public List<ReportedClass> with(Outcome outcome) {
        return tests.stream().filter(test -> test.ended(outcome)).toList();
    }

    /** Returns whether the build passed, and no class failed or was left unrun. Maven can be told to ignore those. */
    public boolean isGreen() {
        return provenance.passed()
                && with(Outcome.FAILED).isEmpty()
                && with(Outcome.NOT_RUN).isEmpty();
    }

    /** Returns the milliseconds that skipping classes and dropping goals saved. What was never timed counts as 0. */
    public long estimatedSaving() {
        return Saving.byExecution(tests).values().stream()
                        .mapToLong(Long::longValue)
                        .sum()
                + modules.stream().mapToLong(ReportedModule::savedMillis).sum();
    }

    /** Returns the timings that this run measured, without any stored ones. */
    public Timings timings() {
        Map<ClassKey, Timing> timings = new TreeMap<>();
        Set<ExecutionId> narrowed = tests.stream()
                .filter(test -> !test.runs())
                .map(test -> test.key().execution())
                .collect(Collectors.toSet());
        for (ReportedClass test : tests) {
            if (test.result().isPresent() && !test.ended(Outcome.NOT_RUN)) {
                boolean isFull = notes(NoteTopic.PARTIAL).isEmpty()
                        && !narrowed.contains(test.key().execution());
                long inAFullRun = isFull ? test.millis() : test.earlierMillis().orElse(test.millis());
                timings.put(test.key(), new Timing(test.millis(), test.ended(Outcome.FAILED), inAFullRun));
            }
        }
        Map<GoalKey, Long> goals = new TreeMap<>();
        // A check of the changed files alone says nothing of the time that a whole one takes.
        Set<String> limited = Set.copyOf(notes(NoteTopic.LIMITED));
        for (ReportedModule module : modules) {
            module.runs().stream()
                    .filter(run -> !run.failed() && !run.goal().runsTests())
                    .filter(run -> !limited.contains(new GoalKey(module.id(), run.goal()).label()))
                    .forEach(run -> goals.merge(new GoalKey(module.id(), run.goal()), run.millis(), Long::sum));
        }
        return new Timings(timings, goals);
    }

    /**
     * Returns the stored timings with this run's merged in, and without the classes that an execution no longer has.
     */
    public Timings mergedInto(Timings stored) {
        return stored.retaining(stillExists()).updatedWith(timings());
    }

    /**
     * Returns a predicate that is false only for a class that is known to be gone: its execution is in this report
     * without it, and nothing but selection or sharding narrowed the build.
     */
    public Predicate<ClassKey> stillExists() {
        Set<ClassKey> present = tests.stream().map(ReportedClass::key).collect(Collectors.toSet());
        Set<ExecutionId> executions = present.stream().map(ClassKey::execution).collect(Collectors.toSet());
        return key ->
                !notes(NoteTopic.PARTIAL).isEmpty() || present.contains(key) || !executions.contains(key.execution());
    }

    /** Returns the outcome of each class that ran under supervision. */
    public Map<ClassKey, Outcome> outcomes() {
        Map<ClassKey, Outcome> outcomes = new TreeMap<>();
        tests.forEach(test -> test.result().ifPresent(result -> outcomes.put(test.key(), result.outcome())));
        return outcomes;
    }
}
