package dev.scope.maven.selection;

import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.selection.shard.ShardPlan;
import dev.scope.internal.selection.shard.ShardSignature;
import dev.scope.internal.selection.shard.Workload;
import dev.scope.internal.support.text.Escape;
import dev.scope.maven.footprint.BuildFootprints;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** This machine's part in a split, if the build is a shard. */
public final class Sharding {
    private final Optional<ShardPlan> split;

    /** Reads sources, so call it before the build generates any. */
    public Sharding(
            Optional<Shard> shard,
            BuildAnalysis analysis,
            Supplier<Timings> timings,
            BuildFootprints footprints,
            boolean audit) {
        split = shard.map(own -> new ShardPlan(work(analysis, timings.get(), footprints, audit), own));
    }

    /** Without a forecast the split is still exact, and scope:merge notices if only some shards lacked one. */
    private static Workload work(BuildAnalysis analysis, Timings timings, BuildFootprints footprints, boolean audit) {
        try {
            List<ExecutionDecision> estimated =
                    analysis.estimate(footprints.estimates(analysis.impact().policy()), List.of()).executions().stream()
                            .map(decided -> audit ? decided.audited() : decided)
                            .toList();
            return Workload.of(estimated, analysis.impact().reactor(), timings);
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Sharding.class)
                    .warn("Scope cannot balance the shards: {}", Escape.console(e.toString()));
            return new Workload(List.of());
        }
    }

    public ExecutionDecision narrow(ExecutionDecision decision) {
        return split.map(own -> own.narrow(decision)).orElse(decision);
    }

    public Optional<ShardSignature> signature() {
        return split.map(ShardPlan::signature);
    }
}
