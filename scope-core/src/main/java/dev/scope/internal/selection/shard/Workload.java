package dev.scope.internal.selection.shard;

import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.project.reactor.ModuleClass;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.selection.ExecutionDecision;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The selected tests as estimated from sources, in the units that a {@link ShardPlan} assigns to shards.
 *
 * @param units the timed units and then the untimed ones, each with the heaviest first
 * @param merged the modules under a threshold over merged coverage. The unit of the first stands for them all
 */
public record Workload(List<Unit> units, List<String> merged) {
    /**
     * The work that goes to one shard as a whole: a test class in all executions of its module, or a whole module.
     *
     * @param testClass empty for a whole module, whose coverage threshold needs all of its tests on one machine
     */
    record Unit(String module, String testClass, long millis, boolean timed) {}

    public Workload(List<Unit> units) {
        this(units, List.of());
    }

    public static Workload of(List<ExecutionDecision> estimated, Reactor reactor, ExpectedTimes times) {
        List<String> merged = reactor.modules().stream()
                .filter(module -> module.coverage() == Coverage.MERGED_THRESHOLD)
                .map(ReactorModule::id)
                .toList();
        List<Unit> units = new ArrayList<>();
        Map<String, List<Unit>> together = new HashMap<>();
        for (ExecutionDecision decided : estimated) {
            String module = decided.execution().module();
            List<Unit> classes = decided.selected().stream()
                    .map(name -> new Unit(
                            module,
                            name,
                            Math.max(1, times.of(new ModuleClass(module, name))),
                            times.timed().containsKey(new ModuleClass(module, name))))
                    .toList();
            if (reactor.module(module).coverage().hasThreshold()) {
                together.computeIfAbsent(merged.contains(module) ? merged.get(0) : module, first -> new ArrayList<>())
                        .addAll(classes);
            } else {
                units.addAll(classes);
            }
        }
        together.forEach((module, classes) -> {
            boolean timed = classes.stream().anyMatch(Unit::timed);
            long millis = classes.stream()
                    .filter(unit -> unit.timed == timed)
                    .mapToLong(Unit::millis)
                    .sum();
            units.add(new Unit(module, "", millis, timed));
        });
        units.sort(Comparator.comparing((Unit unit) -> !unit.timed)
                .thenComparingLong(unit -> -unit.millis)
                .thenComparing(Unit::module)
                .thenComparing(Unit::testClass));
        return new Workload(units, merged);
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
