package dev.scope.internal.selection.plan;

import dev.scope.internal.selection.ChangedPath;

/**
 * Why a module has its plan.
 *
 * @param text a clause whose subject is the module, or for a full build, a clause about the build
 */
public record PlanReason(Cause cause, String text) {
    /** The grounds for a module's plan. Their codes are stored in {@code decision.json}. */
    public enum Cause {
        /** The whole build cannot be pruned. */
        FULL_BUILD,
        REACHED,
        /** Its goals, libraries or environment differ from the record, or those of a module that it uses. */
        SET_UP_CHANGED,
        /** No record shows that its footprints hold. */
        UNVERIFIED,
        TEST_RUNS,
        /** One of its goals may read a changed file. */
        GOAL_MAY_READ,
        TEXT_CHANGED,
        NEEDED,
        /** It was reached only through modules whose output is what was recorded. */
        SAME_OUTPUT,
        OTHER_SHARD,
        UNREACHED
    }

    static PlanReason reachedBy(ChangedPath path) {
        return new PlanReason(Cause.REACHED, "is reached by " + path.describe());
    }
}
