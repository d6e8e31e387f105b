package dev.scope.internal.selection.shard;

import dev.scope.internal.project.reactor.ModuleClass;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.support.files.Digest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * Gives every test class to exactly one shard. Each machine works the plan out alone, from sources, before anything is
 * compiled. A class that the sources did not show, such as a generated one, goes to the shards in turn.
 */
public final class ShardPlan {
    private final Shard shard;
    private final Map<ModuleClass, Integer> owners = new LinkedHashMap<>();
    private final Map<String, SortedSet<Integer>> ownersByModule = new HashMap<>();
    private final Workload workload;
    private final boolean pruned;

    /**
     * Splits the work.
     *
     * @param pruned whether a shard builds only the modules that it has a share in, and so can take no class of another
     */
    public ShardPlan(Workload workload, Shard shard, boolean pruned) {
        this.pruned = pruned;
        this.shard = shard;
        this.workload = workload;
        // An untimed class may be one that Surefire never runs, so it must not disturb the balance of the timed ones.
        BinPacker bins = new BinPacker(shard.count());
        workload.units().stream().filter(Workload.Unit::timed).forEach(unit -> bins.add(unit.millis()));
        bins.improve();
        workload.units().stream().filter(unit -> !unit.timed()).forEach(unit -> bins.add(unit.millis()));
        int[] assignment = bins.assignment();
        for (Workload.Unit unit : workload.units()) {
            owners.put(new ModuleClass(unit.module(), unit.testClass()), assignment[owners.size()] + 1);
        }
        for (String module : workload.merged()) {
            owners.put(
                    new ModuleClass(module, ""),
                    owners.getOrDefault(new ModuleClass(workload.merged().get(0), ""), 1));
        }
        owners.forEach((unit, owner) -> ownersByModule
                .computeIfAbsent(unit.module(), first -> new TreeSet<>())
                .add(owner));
    }

    /** Returns whether this shard has work in the module. Every module is in at least one shard. */
    public boolean includes(String module) {
        return shardsOf(module).contains(shard.index());
    }

    /**
     * Returns whether this shard runs all selected classes of a module, as one shard does under a coverage threshold.
     */
    public boolean runsAllOf(String module) {
        return Objects.equals(owners.get(new ModuleClass(module, "")), shard.index());
    }

    private List<Integer> shardsOf(String module) {
        if (!pruned) {
            return IntStream.rangeClosed(1, shard.count()).boxed().toList();
        }
        SortedSet<Integer> withClasses = ownersByModule.get(module);
        return withClasses == null
                ? List.of(Math.floorMod(module.hashCode(), shard.count()) + 1)
                : List.copyOf(withClasses);
    }

    public ShardSignature signature() {
        return new ShardSignature(
                shard,
                Digest.of(List.of(shard.count() + (pruned ? " pruned" : ""), owners.toString())),
                Digest.of(workload.units().stream()
                        .filter(Workload.Unit::timed)
                        .map(Workload.Unit::toString)
                        .toList()));
    }

    /**
     * Returns the decision with only this shard's classes, and the classes that they need, left to run. Each other
     * selected class names its shard.
     */
    public ExecutionDecision narrow(ExecutionDecision decision) {
        TestExecution execution = decision.execution();
        List<Integer> shards = shardsOf(execution.module());
        int turn = Math.floorMod((execution.module() + execution.id().name()).hashCode(), shards.size());
        Optional<Integer> ownerOfAll = Optional.ofNullable(owners.get(new ModuleClass(execution.module(), "")));
        if (ownerOfAll.isEmpty() && execution.indivisible().isPresent()) {
            ownerOfAll = Optional.of(shards.get(turn));
        }
        boolean whole = decision.whole()
                && (execution.indivisible().isEmpty() || ownerOfAll.equals(Optional.of(shard.index())));
        List<Verdict> verdicts = new ArrayList<>();
        for (Verdict verdict : decision.verdicts()) {
            Integer planned = ownerOfAll.orElse(owners.get(new ModuleClass(execution.module(), verdict.testClass())));
            // The turn passes for a skipped class too, as shards on unlike machines may not skip the same ones.
            int assigned = planned != null ? planned : shards.get(turn++ % shards.size());
            int owner = verdict.runs() ? assigned : shard.index();
            whole &= owner == shard.index();
            verdicts.add(owner == shard.index() ? verdict : verdict.because(Reason.otherShard(owner)));
        }
        return new ExecutionDecision(execution, verdicts, whole).withPrerequisites(Set.copyOf(decision.selected()));
    }
}
