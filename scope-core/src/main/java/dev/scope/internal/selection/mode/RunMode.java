package dev.scope.internal.selection.mode;

import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.selection.shard.ShardPlan;
import java.util.Optional;

/**
 * The switches that override selection, and which of them wins. Reuse comes first, but is off beside any other switch.
 * An audit then widens the selection, and a shard takes its part of what is left.
 */
public record RunMode(boolean audit, boolean reuse, boolean record, Optional<Shard> shard) {
    /**
     * Returns whether valid evidence may take the place of a run. It may not in an audit or a recording, which must
     * really run their tests, nor in a shard, as each shard could hold different evidence.
     */
    public boolean reusesEvidence() {
        return reuse && !audit && !record && shard.isEmpty();
    }

    /** Returns whether every class runs in this build, whatever the change. */
    public boolean runsEverything() {
        return audit && shard.isEmpty();
    }

    /** Returns what all shards together are to run. */
    public ExecutionDecision beforeSharding(ExecutionDecision selected) {
        return audit ? selected.audited() : selected;
    }

    /**
     * Returns what this build runs of an execution.
     *
     * @param coverage the coverage of the execution's module. A threshold prevents reuse, as it needs the data of tests
     *     that really ran
     * @param proof how an earlier command proved the execution, if one did
     * @param plan the split of the work, if the build is a shard
     */
    public ExecutionDecision apply(
            ExecutionDecision selected, Coverage coverage, Optional<String> proof, Optional<ShardPlan> plan) {
        if (reusesEvidence() && proof.isPresent() && !coverage.hasThreshold()) {
            return selected.reused(proof.get());
        }
        ExecutionDecision all = beforeSharding(selected);
        return plan.map(shardPlan -> shardPlan.narrow(all)).orElse(all);
    }
}
