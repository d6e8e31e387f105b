package dev.scope.internal.selection.plan;

import java.util.List;

/**
 * What a pruned build does in one module.
 *
 * @param dropped the goals that it leaves out
 */
public record ModulePlan(String module, Action action, PlanReason reason, List<Goal> dropped) {
    /** Returns whether the module makes none of its artifacts. */
    public boolean isLeftOut() {
        return action == Action.CHECK || action == Action.OMIT;
    }
}
