package dev.scope.internal.selection;

import java.util.Optional;

/**
 * Tells selection whether the footprints of an execution's test classes have changed. A footprint is the record of what
 * a class used when it last passed.
 */
public interface FootprintLookup {
    /**
     * Stands for all classes of an execution that cannot be narrowed, which have one footprint. No class has this name.
     */
    String SUITE = "the suite";

    FootprintLookup NONE = testClass -> Optional.empty();

    /** Returns the status of a test class's footprint, or empty if the class has no footprint. */
    Optional<FootprintStatus> statusOf(String testClass);

    /** Returns a lookup that gives every class the status of the {@link #SUITE}. */
    default FootprintLookup ofTheSuite() {
        return testClass -> statusOf(SUITE)
                .map(status ->
                        new FootprintStatus(status.cause(), "is in a suite that " + status.text(), status.open()));
    }
}
