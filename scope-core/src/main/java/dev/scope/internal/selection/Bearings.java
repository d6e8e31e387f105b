package dev.scope.internal.selection;

import java.util.Optional;

/** What the footprints of an execution's classes say. */
public interface Bearings {
    Bearings NONE = testClass -> Optional.empty();

    /** Empty if the class has no footprint. */
    Optional<Bearing> on(String testClass);
}
