package dev.scope.internal.feature.replay;

import static java.util.stream.Collectors.groupingBy;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.git.History;
import dev.scope.internal.execution.timing.GoalKey;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.footprint.FootprintEstimator;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.ModuleClass;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.Upstream;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.selection.PathType;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.selection.plan.BuildPlanner;
import dev.scope.internal.selection.plan.ModuleGoals;
import dev.scope.internal.selection.shard.ExpectedTimes;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.selection.testcode.DiskTestCode;
import dev.scope.internal.support.text.Words;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Decides past commits with the same {@link Selector} that builds use, against today's modules and test sources. */
public final class Replayer {
    private final Reactor reactor;
    private final Path root;
    private final Function<String, ModuleGoals> goals;
    private final Map<GoalKey, Long> goalTimes;
    private final Map<String, List<String>> testSources = new HashMap<>();
    private final Selector selector;
    private final boolean timed;
    private final FootprintEstimator estimator;
    private final ExpectedTimes times;
    private final long fullWork;
    private final List<Upstream> testedModules;

    /**
     * Prepares to replay.
     *
     * @param goals gives a module's goals in {@code mvn verify}. It is called only if the timings have those of goals
     */
    public Replayer(
            Reactor reactor,
            Path root,
            Timings timings,
            FootprintEstimator estimator,
            Function<String, ModuleGoals> goals) {
        this.root = root;
        this.goals = goals;
        this.goalTimes = timings.byClass().isEmpty() ? Map.of() : timings.byGoal();
        this.estimator = estimator;
        this.reactor = reactor;
        this.selector = Selector.ofSources(Impact.everything(Policy.DEFAULT, reactor, Fallback.noBase()), root)
                .with(estimator);
        this.timed = !timings.byClass().isEmpty();
        this.times = timings.expectedInAFullRun();
        List<ExecutionDecision> all = selector.decideAll();
        this.fullWork = work(all, verdict -> true);
        this.testedModules = all.stream()
                .filter(decided -> !decided.verdicts().isEmpty())
                .map(decided -> reactor.upstream(decided.execution().module(), List.of()))
                .toList();
    }

    /**
     * Applies a policy to each of the commits.
     *
     * @param progress is told after each commit how many are done
     */
    public Replay replay(Policy policy, History history, List<History.Commit> commits, IntConsumer progress)
            throws IOException {
        List<ReplayedCommit> replayed = new ArrayList<>();
        for (History.Commit commit : commits) {
            replayed.add(replay(
                    commit,
                    Impact.of(
                            policy,
                            reactor,
                            commit.comparison(),
                            (base, paths) -> history.versions(commit, base, paths))));
            progress.accept(replayed.size());
        }
        long goalMillis = goalTimes.values().stream().mapToLong(Long::longValue).sum();
        return new Replay(
                policy, timed, !estimator.isEmpty() && policy.footprints().inferred(), fullWork, goalMillis, replayed);
    }

    private ReplayedCommit replay(History.Commit commit, Impact impact) {
        List<ExecutionDecision> decided = selector.on(impact).decideAll();
        List<Verdict> verdicts = decided.stream()
                .flatMap(execution -> execution.verdicts().stream())
                .toList();
        RunExtent extent = extent(impact, verdicts);
        Map<String, ForcingKind> forcing = extent == RunExtent.FULL ? forcingPaths(impact) : Map.of();
        Set<String> omittedGroups = new HashSet<>();
        verdicts.forEach(verdict -> omittedGroups.addAll(verdict.groups()));
        verdicts.stream()
                .filter(Verdict::runs)
                .forEach(verdict -> verdict.groups().forEach(omittedGroups::remove));
        return new ReplayedCommit(
                commit.id(),
                commit.subject(),
                impact.paths().size(),
                extent,
                saved(decided),
                goalTimes.isEmpty() ? 0 : prunedMillis(impact, decided),
                omittedGroups,
                JobVerdict.allOf(impact).stream()
                        .filter(job -> !job.runs())
                        .map(JobVerdict::name)
                        .collect(Collectors.toSet()),
                forcing,
                forcing.isEmpty()
                        ? 0
                        : saved(selector.on(impact.without(forcing.keySet())).decideAll()),
                cause(impact, forcing, verdicts));
    }

    /** Names the paths behind a full run, or else the commonest reason of the classes that run. */
    private static String cause(Impact impact, Map<String, ForcingKind> forcing, List<Verdict> verdicts) {
        if (!forcing.isEmpty()) {
            return Words.list(forcing.keySet(), 2);
        }
        return impact.fallback()
                .map(Fallback::reason)
                .orElseGet(() -> verdicts.stream()
                        .filter(Verdict::runs)
                        .collect(groupingBy(verdict -> verdict.reason().text(), TreeMap::new, Collectors.counting()))
                        .entrySet()
                        .stream()
                        .max(Map.Entry.comparingByValue())
                        .map(reason ->
                                (reason.getValue() == 1 ? "1 class " : "Each of " + reason.getValue() + " classes ")
                                        + reason.getKey())
                        .orElse("No changed file affects a test"));
    }

    private long prunedMillis(Impact impact, List<ExecutionDecision> decided) {
        boolean recorded =
                !estimator.isEmpty() && impact.paths().stream().noneMatch(path -> path.type() == PathType.POM);
        EstimatedFacts facts = new EstimatedFacts(
                goals,
                module -> testSources.computeIfAbsent(
                        module, first -> DiskTestCode.sourcesIn(root, reactor.module(module))),
                recorded ? decided : List.of());
        BuildPlanner.Options options = new BuildPlanner.Options(selector.on(impact), false, module -> true);
        return BuildPlanner.plan(impact, facts, options, Set.of()).byModule().values().stream()
                .flatMap(plan -> plan.dropped().stream().map(goal -> new GoalKey(plan.module(), goal)))
                .mapToLong(goal -> goalTimes.getOrDefault(goal, 0L))
                .sum();
    }

    private static RunExtent extent(Impact impact, List<Verdict> verdicts) {
        boolean overriding = impact.paths().stream().anyMatch(ChangedPath::overridesGroups);
        if (impact.fallback().isPresent() || (overriding && verdicts.stream().allMatch(Verdict::runs))) {
            return RunExtent.FULL;
        }
        boolean beyondBaseline = verdicts.stream()
                .anyMatch(verdict -> verdict.runs()
                        && verdict.reason().rule() != Rule.BASELINE_TEST
                        && (!verdict.groups().isEmpty()
                                || verdict.reason().rule() == Rule.REACHED
                                || verdict.reason().rule() == Rule.FOOTPRINT_CHANGED));
        return beyondBaseline ? RunExtent.SOME_GROUPS : RunExtent.BASELINE_ONLY;
    }

    /**
     * Returns the changed paths that would each force a full run alone. If there are none, returns the paths that force
     * it together.
     */
    private Map<String, ForcingKind> forcingPaths(Impact impact) {
        List<ChangedPath> overriding =
                impact.paths().stream().filter(ChangedPath::overridesGroups).toList();
        Map<String, ForcingKind> alone = new TreeMap<>();
        overriding.stream()
                .filter(path -> !impact.policy().infersModules()
                        || testedModules.stream().allMatch(path::reaches))
                .forEach(path -> alone.put(path.path(), ForcingKind.of(path)));
        impact.fallback().ifPresent(fallback -> fallback.paths().forEach(path -> alone.put(path, ForcingKind.SET_UP)));
        if (alone.isEmpty()) {
            overriding.forEach(path -> alone.put(path.path(), ForcingKind.of(path)));
        }
        return alone;
    }

    /**
     * Returns the work that the skipped classes would have taken. A skipped class that started a Spring context does
     * not count if a class that runs must now start that context.
     */
    private long saved(List<ExecutionDecision> decided) {
        long saved = 0;
        for (ExecutionDecision execution : decided) {
            Set<String> starters = execution.verdicts().stream()
                    .filter(verdict -> timed && verdict.runs())
                    .map(verdict -> new ModuleClass(execution.execution().module(), verdict.testClass()))
                    .flatMap(running -> estimator.contextStartersOf(running).stream())
                    .collect(Collectors.toSet());
            saved += work(
                    List.of(execution),
                    verdict -> !verdict.runs() && !starters.contains(ClassNames.simple(verdict.testClass())));
        }
        return saved;
    }

    private long work(List<ExecutionDecision> decided, Predicate<Verdict> counts) {
        long work = 0;
        for (ExecutionDecision execution : decided) {
            for (Verdict verdict : execution.verdicts()) {
                if (counts.test(verdict)) {
                    work += timed
                            ? times.of(new ModuleClass(execution.execution().module(), verdict.testClass()))
                            : 1;
                }
            }
        }
        return work;
    }
}
