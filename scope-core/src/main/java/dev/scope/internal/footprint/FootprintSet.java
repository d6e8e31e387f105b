package dev.scope.internal.footprint;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.FootprintLookup;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The footprints of one execution.
 *
 * @param byClass the footprints, by the binary name of their test class
 */
public record FootprintSet(ExecutionId execution, Map<String, Footprint> byClass) {
    public static FootprintSet empty(ExecutionId execution) {
        return new FootprintSet(execution, Map.of());
    }

    /**
     * Returns a sentence for each of these classes whose footprint is open, saying what the class did that may hide an
     * input.
     */
    public List<String> openAmong(Collection<String> classes) {
        return classes.stream()
                .flatMap(name -> Stream.ofNullable(byClass.get(name))
                        .filter(footprint -> !footprint.open().isEmpty())
                        .map(footprint -> name + " " + footprint.open()))
                .toList();
    }

    /** Returns the classes that the execution ran when it was recorded as one suite. */
    public Set<String> membersOfTheSuite() {
        return byClass.containsKey(FootprintLookup.SUITE)
                ? byClass.keySet().stream()
                        .filter(name -> !name.equals(FootprintLookup.SUITE))
                        .collect(toSet())
                : Set.of();
    }

    /** Returns whether any of these classes has a footprint from an earlier release. */
    public boolean hasLegacyAmong(Collection<String> classes) {
        return classes.stream().map(byClass::get).anyMatch(footprint -> footprint != null && footprint.isLegacy());
    }
}
