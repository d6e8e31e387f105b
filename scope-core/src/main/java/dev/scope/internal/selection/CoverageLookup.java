package dev.scope.internal.selection;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells selection which skipped classes would be missing from the coverage that a threshold checks. */
public interface CoverageLookup {
    /** No coverage is stored for the module. */
    CoverageLookup NONE = verdicts -> Optional.empty();

    /** Assumes that each class whose footprint holds has its coverage stored. */
    CoverageLookup BY_FOOTPRINTS = verdicts -> Optional.of(verdicts.stream()
            .filter(verdict -> !verdict.runs() && verdict.reason().rule() != Rule.FOOTPRINT_HOLDS)
            .collect(toMap(Verdict::testClass, any -> "has no recording that is up to date")));

    /** Leaves thresholds to the build, which decides each execution again. */
    CoverageLookup LATER = verdicts -> Optional.of(Map.of());

    /**
     * Returns the skipped classes whose coverage cannot be carried over, each with a clause that says why. Returns
     * empty if no coverage is carried in this module at all.
     */
    Optional<Map<String, String>> gaps(List<Verdict> verdicts);
}
