package dev.scope.maven.extension;

import dev.scope.internal.execution.CompletedExecution;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.BuildReportFactory;
import dev.scope.internal.report.model.Evidence;
import dev.scope.internal.report.model.Provenance;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.shard.ShardSignature;
import dev.scope.maven.selection.BuildAnalysis;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Collects what a build has decided and run so far, from any of Maven's threads. */
final class BuildResults {
    private final BuildAnalysis analysis;
    private final Optional<ShardSignature> shard;
    private final Map<String, Map<ExecutionId, ExecutionDecision>> decisionsByModule = new LinkedHashMap<>();
    private final Map<ExecutionId, CompletedExecution> completed = new LinkedHashMap<>();
    private final Set<String> warnings = new LinkedHashSet<>();

    /** Creates empty results. Reports list the modules in the given order, whichever thread reaches them first. */
    BuildResults(BuildAnalysis analysis, List<String> modules, Optional<ShardSignature> shard) {
        this.analysis = analysis;
        this.shard = shard;
        modules.forEach(module -> decisionsByModule.put(module, new LinkedHashMap<>()));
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

    /** Returns whether the build has met no test execution. */
    synchronized boolean isEmpty() {
        return warnings.isEmpty() && decisionsByModule.values().stream().allMatch(Map::isEmpty);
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
        List<ExecutionDecision> decisions = decisionsByModule.values().stream()
                .flatMap(decided -> decided.values().stream())
                .toList();
        return BuildReportFactory.of(
                new Decision(analysis.impact(), decisions, analysis.partialBecause(), List.copyOf(warnings)),
                List.copyOf(completed.values()),
                earlier,
                new Provenance(analysis.impact().base(), analysis.checkout(), shard, passed, evidence));
    }
}
