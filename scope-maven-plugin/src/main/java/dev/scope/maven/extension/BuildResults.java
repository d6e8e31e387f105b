package dev.scope.maven.extension;

import static java.util.stream.Collectors.groupingBy;

import dev.scope.internal.execution.CompletedExecution;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.BuildReportFactory;
import dev.scope.internal.report.model.Evidence;
import dev.scope.internal.report.model.GoalRun;
import dev.scope.internal.report.model.NoteTopic;
import dev.scope.internal.report.model.Provenance;
import dev.scope.internal.report.model.ReportedModule;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.plan.BuildPlan;
import dev.scope.internal.selection.shard.ShardSignature;
import dev.scope.internal.support.text.Words;
import dev.scope.maven.feature.prune.Pruner;
import dev.scope.maven.project.settings.TopProject;
import dev.scope.maven.selection.BuildAnalysis;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.execution.BuildFailure;
import org.apache.maven.execution.BuildSummary;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** Collects what a build has decided and run so far, from any of Maven's threads. */
final class BuildResults {
    private static final int MOST_MESSAGE = 160;

    private final MavenSession session;
    private final BuildAnalysis analysis;
    private final Optional<Pruner> pruner;
    private final GoalTimes goalTimes = new GoalTimes();
    private final Optional<ShardSignature> shard;
    private final Map<String, Map<ExecutionId, ExecutionDecision>> decisionsByModule = new LinkedHashMap<>();
    private final Map<ExecutionId, CompletedExecution> completed = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    /** Creates empty results. Reports list the modules in build order, whichever thread reaches them first. */
    BuildResults(
            MavenSession session, BuildAnalysis analysis, Optional<Pruner> pruner, Optional<ShardSignature> shard) {
        this.session = session;
        this.pruner = pruner;
        this.analysis = analysis;
        this.shard = shard;
        session.getProjects()
                .forEach(project -> decisionsByModule.put(analysis.modules().id(project), new LinkedHashMap<>()));
    }

    GoalTimes goalTimes() {
        return goalTimes;
    }

    synchronized void add(ExecutionDecision decision) {
        ExecutionId id = decision.execution().id();
        decisionsByModule
                .computeIfAbsent(id.module(), first -> new LinkedHashMap<>())
                .put(id, decision);
    }

    synchronized void add(CompletedExecution execution) {
        completed.put(execution.id(), execution);
    }

    synchronized void warn(String warning) {
        warnings.add(warning);
    }

    /** Returns whether the build has met no test execution, and is not pruned. */
    synchronized boolean isEmpty() {
        return pruner.isEmpty()
                && warnings.isEmpty()
                && decisionsByModule.values().stream().allMatch(Map::isEmpty);
    }

    synchronized boolean narrowedAnyIn(String module) {
        return decisionsByModule.getOrDefault(module, Map.of()).values().stream()
                .anyMatch(decision -> !decision.whole());
    }

    /**
     * Returns the report of the build so far.
     *
     * @param earlier the timings that were known when the build started
     * @param evidence what a shard proves once it is merged
     */
    synchronized BuildReport report(Timings earlier, boolean passed, Optional<Evidence> evidence) {
        Optional<BuildPlan> plan = pruner.map(Pruner::report);
        Map<String, List<ExecutionDecision>> skipped = plan.stream()
                .flatMap(planned -> planned.skipped().stream())
                .collect(groupingBy(decision -> decision.execution().module()));
        List<ExecutionDecision> decisions = decisionsByModule.entrySet().stream()
                .flatMap(decided -> decided.getValue().isEmpty()
                        ? skipped.getOrDefault(decided.getKey(), List.of()).stream()
                        : decided.getValue().values().stream())
                .toList();
        List<ReportedModule> modules = new ArrayList<>();
        for (MavenProject project : session.getProjects()) {
            String id = analysis.modules().id(project);
            modules.add(ReportedModule.of(
                    id, plan.map(planned -> planned.of(id)), goalTimes.of(project, session), earlier));
        }
        return BuildReportFactory.of(
                        new Decision(analysis.impact(), decisions, analysis.partialBecause(), List.copyOf(warnings)),
                        List.copyOf(completed.values()),
                        earlier,
                        new Provenance(
                                analysis.impact().base(),
                                analysis.checkout(),
                                shard,
                                passed,
                                evidence,
                                Optional.of(TopProject.origin(session))))
                .withModules(modules)
                .with(NoteTopic.LIMITED, pruner.map(Pruner::limitedChecks).orElse(List.of()));
    }

    /** Adds where and why the build failed, and the modules that it then left unbuilt. */
    BuildReport withFailures(BuildReport report) {
        List<String> failures = new ArrayList<>();
        List<String> notBuilt = new ArrayList<>();
        for (MavenProject project : session.getProjects()) {
            String id = analysis.modules().id(project);
            BuildSummary ended = session.getResult().getBuildSummary(project);
            if (ended == null) {
                notBuilt.add(id);
            } else if (ended instanceof BuildFailure failure) {
                String goal = goalTimes.of(project, session).stream()
                        .filter(GoalRun::failed)
                        .map(run -> run.goal().name())
                        .findFirst()
                        .orElse("Maven");
                failures.add(goal + " failed in " + id + ": " + firstLineOf(failure.getCause()));
            }
        }
        return report.with(NoteTopic.FAILED_GOALS, failures).with(NoteTopic.NOT_BUILT, notBuilt);
    }

    /** Returns the first line of a failure's message, without the goal and the module that Maven puts before it. */
    private static String firstLineOf(Throwable failure) {
        String message = String.valueOf(failure.getMessage())
                .replaceAll("\\e\\[[\\d;]*m", "")
                .replaceFirst("^Failed to execute goal.*? on project \\S+: ", "");
        return Words.shorten(message.strip().lines().findFirst().orElse(""), MOST_MESSAGE);
    }
}
