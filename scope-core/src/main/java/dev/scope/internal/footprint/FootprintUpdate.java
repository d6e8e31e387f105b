package dev.scope.internal.footprint;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.execution.Outcome;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.FootprintLookup;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A change to the stored footprints of one execution.
 *
 * @param added footprints that are new, or replace a stored one
 * @param kept which of the other classes keep their stored footprints
 * @param notPassed the classes that did not pass cleanly. A copy of the store elsewhere may still have their footprints
 */
public record FootprintUpdate(FootprintSet added, Predicate<String> kept, Set<String> notPassed) {
    public FootprintUpdate(FootprintSet added, Predicate<String> kept) {
        this(added, kept, Set.of());
    }

    /**
     * Returns the updates that join what the shards of one build recorded, in the order to apply them. A class that did
     * not pass cleanly in the merged run loses its footprint, whatever a shard recorded.
     *
     * @param exists false for a class that its execution no longer has
     */
    public static List<FootprintUpdate> ofShards(
            List<FootprintSet> recorded, Set<ClassKey> notPassed, Predicate<ClassKey> exists) {
        Stream<FootprintUpdate> additions = recorded.stream()
                .map(part -> new FootprintUpdate(
                        part, name -> exists.test(part.execution().key(name)), namesIn(part.execution(), notPassed)));
        Stream<FootprintUpdate> removals = notPassed.stream()
                .map(ClassKey::execution)
                .distinct()
                .map(execution -> new FootprintUpdate(
                        FootprintSet.empty(execution),
                        name -> !notPassed.contains(execution.key(name)) && !name.equals(FootprintLookup.SUITE),
                        namesIn(execution, notPassed)));
        return Stream.concat(additions, removals).toList();
    }

    private static Set<String> namesIn(ExecutionId execution, Set<ClassKey> classes) {
        return classes.stream()
                .filter(key -> key.execution().equals(execution))
                .map(ClassKey::name)
                .collect(toSet());
    }

    /** Returns the classes whose outcomes cost them their footprints. */
    public static Set<ClassKey> notPassedAmong(Map<ClassKey, Outcome> outcomes) {
        return outcomes.entrySet().stream()
                .filter(outcome -> !outcome.getValue().earnsFootprint())
                .map(Map.Entry::getKey)
                .collect(toSet());
    }

    FootprintSet applyTo(FootprintSet stored) {
        Map<String, Footprint> all = new TreeMap<>(stored.byClass());
        all.keySet().removeIf(name -> !kept.test(name) || added.byClass().containsKey(FootprintLookup.SUITE));
        all.putAll(added.byClass());
        return new FootprintSet(added.execution(), all);
    }

    /** A class that did not pass changes a file even if it has no footprint there, as the file must date the loss. */
    boolean changes(FootprintSet stored) {
        return !added.byClass().isEmpty()
                || (!notPassed.isEmpty() && !stored.byClass().isEmpty())
                || !stored.byClass().keySet().stream().allMatch(kept);
    }
}
