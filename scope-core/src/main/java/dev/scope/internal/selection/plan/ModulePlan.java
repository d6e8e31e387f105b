package dev.scope.internal.selection.plan;

import java.util.List;

/**
 * What a pruned build does in one module.
 *
 * @param dropped the goals that it leaves out
 * @param changedFilesSuffice whether a check that judges each file by itself needs to read only the changed files
 */
public record ModulePlan(
        String module, Action action, PlanReason reason, List<Goal> dropped, boolean changedFilesSuffice) {
    /** Returns whether the module makes none of its artifacts. */
    public boolean isLeftOut() {
        return action == Action.CHECK || action == Action.OMIT;
    }
}
