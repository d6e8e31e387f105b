package dev.scope.internal.selection.plan;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.ExecutionDecision;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a pruned build does.
 *
 * @param byModule the plans by module id, in build order
 * @param skipped the decisions of the recorded test executions in the modules that need no build
 */
public record BuildPlan(Map<String, ModulePlan> byModule, List<ExecutionDecision> skipped) {
    /**
     * Returns the plan to build every module whole.
     *
     * @param why a clause that says why nothing can be left out
     */
    public static BuildPlan everything(Reactor reactor, String why) {
        PlanReason reason = new PlanReason(PlanReason.Cause.FULL_BUILD, why);
        Map<String, ModulePlan> plans = new LinkedHashMap<>();
        reactor.modules()
                .forEach(module ->
                        plans.put(module.id(), new ModulePlan(module.id(), Action.BUILD, reason, List.of(), false)));
        return new BuildPlan(plans, List.of());
    }

    /** Returns an estimate in which the verdicts that this plan knows replace the estimated ones. */
    public Decision settle(Decision estimate) {
        Map<String, List<ExecutionDecision>> known = skipped.stream()
                .collect(groupingBy(decision -> decision.execution().module()));
        return new Decision(
                estimate.impact(),
                estimate.executions().stream()
                        .flatMap(one -> known.getOrDefault(one.execution().module(), List.of(one)).stream())
                        .toList(),
                estimate.partialBecause(),
                estimate.warnings());
    }

    public ModulePlan of(String module) {
        return requireNonNull(byModule.get(module), module);
    }
}
