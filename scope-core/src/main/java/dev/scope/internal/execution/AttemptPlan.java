package dev.scope.internal.execution;

import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/** The classes that one attempt is to run. The set is empty for a suite whose classes only Surefire knows. */
public record AttemptPlan(Purpose purpose, Set<String> classes) {
    /** Why the attempt is made. */
    public enum Purpose {
        FIRST,
        /** The attempt runs the classes that a lost fork kept from starting. */
        REST,
        /** The attempt reruns one class that timed out or was interrupted, with its {@link SkippedDependents}. */
        RERUN
    }

    public static AttemptPlan first(Collection<String> classes) {
        return new AttemptPlan(Purpose.FIRST, new TreeSet<>(classes));
    }
}
