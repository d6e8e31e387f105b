package dev.scope.maven.selection;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.selection.ChangeContext;
import dev.scope.internal.selection.ChangeContexts;
import dev.scope.internal.selection.CoverageLookup;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.FootprintLookup;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.LocalRuns;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.selection.mode.RunMode;
import dev.scope.internal.selection.shard.ExpectedTimes;
import dev.scope.internal.selection.shard.ShardPlan;
import dev.scope.internal.selection.shard.ShardSignature;
import dev.scope.internal.selection.shard.Workload;
import dev.scope.internal.support.Lazy;
import dev.scope.internal.support.text.Escape;
import dev.scope.maven.project.settings.BuildOptions;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Decides each test execution of one build, from any of Maven's threads. If the selection itself fails, more tests run,
 * never fewer.
 */
public final class ExecutionSelector {
    private static final Logger LOG = LoggerFactory.getLogger(ExecutionSelector.class);

    private final Impact impact;
    private final RunMode mode;
    private final Lazy<Selector> selector;
    private final Optional<ShardPlan> shardPlan;

    /**
     * Creates the selector, and splits the work if the build is a shard. Splitting reads sources, so the build must not
     * have generated any yet.
     *
     * @param times the expected times of the classes, asked for only in a shard
     * @param footprints the estimator of footprints, asked for only in a shard
     */
    public ExecutionSelector(
            BuildAnalysis analysis,
            Path root,
            BuildOptions options,
            Supplier<ExpectedTimes> times,
            Supplier<Selector.Estimator> footprints) {
        this.impact = analysis.impact();
        this.mode = options.mode();
        this.selector = new Lazy<>(() -> Selector.ofCompiled(analysis.impact(), root));
        this.shardPlan = mode.shard()
                .map(shard ->
                        new ShardPlan(workload(analysis, mode, times.get(), footprints), shard, options.prunes()));
    }

    /**
     * Estimates the work to split among the shards, or returns an empty workload if that fails. The split then still
     * runs each class once, and {@code scope:merge} notices if only some shards lacked an estimate.
     */
    private static Workload workload(
            BuildAnalysis analysis, RunMode mode, ExpectedTimes times, Supplier<Selector.Estimator> footprints) {
        try {
            List<ExecutionDecision> estimated = analysis.estimate(footprints.get(), List.of()).executions().stream()
                    .map(mode::beforeSharding)
                    .toList();
            return Workload.of(estimated, analysis.impact().reactor(), times);
        } catch (RuntimeException e) {
            LOG.warn("Scope cannot balance the shards: {}", Escape.console(e.toString()));
            return new Workload(List.of());
        }
    }

    /** Applies the verdict table. If that fails, the handler gives the decision instead. */
    public ExecutionDecision select(
            TestExecution execution,
            FootprintLookup footprints,
            CoverageLookup coverage,
            LocalRuns local,
            Function<Fallback, ExecutionDecision> onFailure) {
        try {
            return selector.get().decide(execution, footprints, coverage, local);
        } catch (RuntimeException | LinkageError | StackOverflowError e) {
            LOG.debug("Scope failed while selecting", e);
            return onFailure.apply(Fallback.internalError(e));
        }
    }

    /** Returns a function from each class of an execution to the changes under which it runs. */
    public Function<String, ChangeContext> contextsOf(TestExecution execution, ChangeContexts contexts) {
        return selector.get().contextsOf(execution, contexts);
    }

    /**
     * Applies reuse, the audit and the shard to a selection.
     *
     * @param proof how an earlier command proved the execution, if one did
     */
    public ExecutionDecision applyMode(ExecutionDecision selected, Optional<String> proof) {
        Coverage coverage =
                impact.reactor().module(selected.execution().module()).coverage();
        return mode.apply(selected, coverage, proof, shardPlan);
    }

    /** Returns whether this build has a share in the module's work, which is always so unless it is a shard. */
    public boolean hasShareIn(String module) {
        return shardPlan.map(plan -> plan.includes(module)).orElse(true);
    }

    /** Returns whether this build completes a module's coverage. Under a threshold, only one shard does. */
    public boolean completesCoverageOf(String module) {
        return !impact.reactor().module(module).coverage().hasThreshold()
                || shardPlan.map(plan -> plan.runsAllOf(module)).orElse(true);
    }

    /** Returns what this shard's result must share with the others', or empty if the build is no shard. */
    public Optional<ShardSignature> shardSignature() {
        return shardPlan.map(ShardPlan::signature);
    }
}
