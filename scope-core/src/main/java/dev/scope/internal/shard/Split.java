package dev.scope.internal.shard;

import dev.scope.internal.selection.Execution;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.text.Digest;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Gives every class to exactly one shard. Each machine works the split out alone, before anything is compiled, so it also
 * has a rule for classes that sources did not foretell.
 */
public final class Split {
    private final Shard shard;
    private final Map<List<String>, Integer> owners = new LinkedHashMap<>();
    private final Work work;

    public Split(Work work, Shard shard) {
        this.shard = shard;
        this.work = work;
        // An untimed class may be one that Surefire never runs, so it must not disturb the balance of the timed ones.
        Bins bins = new Bins(shard.count());
        work.units().stream().filter(Work.Unit::timed).forEach(unit -> bins.add(unit.millis()));
        bins.improve();
        work.units().stream().filter(unit -> !unit.timed()).forEach(unit -> bins.add(unit.millis()));
        int[] assignment = bins.assignment();
        for (Work.Unit unit : work.units()) {
            owners.put(List.of(unit.module(), unit.testClass()), assignment[owners.size()] + 1);
        }
    }

    public Stamp stamp() {
        return new Stamp(
                shard,
                Digest.of(List.of(String.valueOf(shard.count()), owners.toString())),
                Digest.of(work.units().stream()
                        .filter(Work.Unit::timed)
                        .map(Work.Unit::toString)
                        .toList()));
    }

    /** Leaves the other shards' classes to them. */
    public ExecutionDecision narrow(ExecutionDecision decision) {
        Execution execution = decision.execution();
        int turn = Math.floorMod((execution.module() + execution.name()).hashCode(), shard.count());
        Optional<Integer> ownerOfAll = Optional.ofNullable(owners.get(List.of(execution.module(), "")));
        if (ownerOfAll.isEmpty() && execution.indivisible().isPresent()) {
            ownerOfAll = Optional.of(turn + 1);
        }
        boolean whole = decision.whole()
                && (execution.indivisible().isEmpty() || ownerOfAll.equals(Optional.of(shard.index())));
        List<Verdict> verdicts = new ArrayList<>();
        for (Verdict verdict : decision.verdicts()) {
            Integer planned = ownerOfAll.orElse(owners.get(List.of(execution.module(), verdict.testClass())));
            int owner = shard.index();
            if (verdict.runs()) {
                owner = planned != null ? planned : turn++ % shard.count() + 1;
            }
            whole &= owner == shard.index();
            verdicts.add(owner == shard.index() ? verdict : verdict.because(Reason.otherShard(owner)));
        }
        return new ExecutionDecision(execution, verdicts, whole);
    }
}
