package dev.scope.internal.selection.shard;

import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.project.reactor.ModuleClass;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.selection.ExecutionDecision;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The selected tests as estimated from sources, in the units that a {@link ShardPlan} assigns to shards.
 *
 * @param units the timed units and then the untimed ones, each with the heaviest first
 */
public record Workload(List<Unit> units) {
    /**
     * The work that goes to one shard as a whole: a test class in all executions of its module, or a whole module.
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

    /**
     * Returns how many shards give each about {@code millisEach} of work, from 1 to {@code most}. No shard is planned
     * for less work than the longest unit, as it would only wait for that unit.
     */
    public int shardsFor(long millisEach, int most) {
        long each = Math.max(
                Math.max(1, millisEach),
                units.stream().mapToLong(Unit::millis).max().orElse(0));
        return (int) Math.max(1, Math.min(most, (millis() + each - 1) / each));
    }
}
