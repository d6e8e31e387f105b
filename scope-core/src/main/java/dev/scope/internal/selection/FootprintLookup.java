package dev.scope.internal.selection;

import java.util.Optional;

/** What the footprints of an execution's classes say. */
public interface FootprintLookup {
    FootprintLookup NONE = testClass -> Optional.empty();

    /** Empty if the class has no footprint. */
    Optional<FootprintStatus> statusOf(String testClass);
}
