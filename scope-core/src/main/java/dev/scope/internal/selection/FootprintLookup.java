package dev.scope.internal.selection;

import java.util.Optional;

/**
 * Tells selection whether the footprints of an execution's test classes have changed. A footprint is the record of what
 * a class used when it last passed.
 */
public interface FootprintLookup {
    FootprintLookup NONE = testClass -> Optional.empty();

    /** Returns the status of a test class's footprint, or empty if the class has no footprint. */
    Optional<FootprintStatus> statusOf(String testClass);
}
