package dev.scope.internal.report.model;

import dev.scope.internal.execution.timing.GoalKey;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.selection.plan.Goal;
import dev.scope.internal.selection.plan.ModulePlan;
import dev.scope.internal.selection.plan.PlanReason;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * What a build did in one module.
 *
 * @param plan empty unless the build was asked to prune. In an audit it is what pruning would have done
 * @param earlierMillis what the dropped goals took when they were last timed
 */
public record ReportedModule(String id, Optional<ModulePlan> plan, List<GoalRun> runs, Map<Goal, Long> earlierMillis) {
    public static ReportedModule of(String id, Optional<ModulePlan> plan, List<GoalRun> runs, Timings earlier) {
        Map<Goal, Long> times = new HashMap<>();
        plan.stream()
                .flatMap(planned -> planned.dropped().stream())
                .filter(goal -> runs.stream().noneMatch(run -> run.goal().equals(goal)))
                .forEach(goal -> Optional.ofNullable(earlier.byGoal().get(new GoalKey(id, goal)))
                        .ifPresent(millis -> times.put(goal, millis)));
        return new ReportedModule(id, plan, runs, times);
    }

    public List<Goal> dropped() {
        return plan.map(ModulePlan::dropped).orElse(List.of());
    }

    /** Returns the goals that failed although the plan drops them, which only an audit can show. */
    public List<Goal> misses() {
        return runs.stream()
                .filter(GoalRun::failed)
                .map(GoalRun::goal)
                .filter(dropped()::contains)
                .toList();
    }

    /** Returns an estimate of the time that the dropped goals would have taken, apart from the tests. */
    long savedMillis() {
        return earlierMillis.values().stream().mapToLong(Long::longValue).sum();
    }

    public boolean has(PlanReason.Cause cause) {
        return plan.filter(planned -> planned.reason().cause() == cause).isPresent();
    }
}
