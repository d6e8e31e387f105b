package dev.scope.maven.extension;

import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.shard.Shard;
import dev.scope.internal.shard.Split;
import dev.scope.internal.shard.Stamp;
import dev.scope.internal.shard.Work;
import dev.scope.internal.text.Escape;
import dev.scope.internal.timing.Timings;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.survey.Survey;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** This machine's part in a split, if the build is a shard. */
final class Sharding {
    private final Optional<Split> split;

    /** Reads sources, so call it before the build generates any. */
    Sharding(
            Optional<Shard> shard,
            Survey survey,
            Supplier<Timings> timings,
            BuildFootprints footprints,
            boolean audit) {
        split = shard.map(own -> new Split(work(survey, timings.get(), footprints, audit), own));
    }

    /** Without a forecast the split is still exact, and scope:merge notices if only some shards lacked one. */
    private static Work work(Survey survey, Timings timings, BuildFootprints footprints, boolean audit) {
        try {
            List<ExecutionDecision> foretold =
                    survey.foretell(footprints.estimates(survey.impact().policy()), List.of()).executions().stream()
                            .map(decided -> audit ? decided.audited() : decided)
                            .toList();
            return Work.of(foretold, survey.impact().reactor(), timings);
        } catch (RuntimeException e) {
            LoggerFactory.getLogger(Sharding.class)
                    .warn("Scope cannot balance the shards: {}", Escape.console(e.toString()));
            return new Work(List.of());
        }
    }

    ExecutionDecision narrow(ExecutionDecision decision) {
        return split.map(own -> own.narrow(decision)).orElse(decision);
    }

    Optional<Stamp> stamp() {
        return split.map(Split::stamp);
    }
}
