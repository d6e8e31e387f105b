package dev.scope.internal.selection.shard;

import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.project.reactor.ModuleClass;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.selection.ExecutionDecision;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The selection as sources foretell it, in the units that a split can move.
 *
 * @param units the timed ones first, and the heaviest first among those
 */
public record Workload(List<Unit> units) {
    /**
     * A class in all executions of its module.
     *
     * @param testClass empty for a whole module, whose coverage threshold needs all of its tests on one machine
     */
    record Unit(String module, String testClass, long millis, boolean timed) {}

    public static Workload of(List<ExecutionDecision> estimated, Reactor reactor, ExpectedTimes times) {
        List<Unit> units = new ArrayList<>();
        for (ExecutionDecision decided : estimated) {
            String module = decided.execution().module();
            List<Unit> classes = decided.selected().stream()
                    .map(name -> new Unit(
                            module,
                            name,
                            Math.max(1, times.of(new ModuleClass(module, name))),
                            times.timed().containsKey(new ModuleClass(module, name))))
                    .toList();
            if (reactor.module(module).coverage() != Coverage.THRESHOLD) {
                units.addAll(classes);
            } else {
                boolean timed = classes.stream().anyMatch(Unit::timed);
                units.add(new Unit(
                        module,
                        "",
                        classes.stream()
                                .filter(unit -> unit.timed == timed)
                                .mapToLong(Unit::millis)
                                .sum(),
                        timed));
            }
        }
        units.sort(Comparator.comparing((Unit unit) -> !unit.timed)
                .thenComparingLong(unit -> -unit.millis)
                .thenComparing(Unit::module)
                .thenComparing(Unit::testClass));
        return new Workload(units);
    }

    public long millis() {
        return units.stream().mapToLong(Unit::millis).sum();
    }

    /** Enough shards for each to have about this much to do, but none that the longest unit would leave idle. */
    public int shardsFor(long millisEach, int most) {
        long each = Math.max(
                Math.max(1, millisEach),
                units.stream().mapToLong(Unit::millis).max().orElse(0));
        return (int) Math.max(1, Math.min(most, (millis() + each - 1) / each));
    }
}
