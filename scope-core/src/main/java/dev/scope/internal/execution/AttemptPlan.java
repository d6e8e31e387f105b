package dev.scope.internal.execution;

import java.util.Collection;
import java.util.Set;
import java.util.TreeSet;

/** What one attempt is to run. No classes means a suite whose classes only Surefire knows. */
public record AttemptPlan(Purpose purpose, Set<String> classes) {
    /** Why the attempt is made. */
    public enum Purpose {
        FIRST,
        /** The classes that a lost fork kept from starting. */
        REST,
        /** One class that timed out or was interrupted. */
        RERUN
    }

    public static AttemptPlan first(Collection<String> classes) {
        return new AttemptPlan(Purpose.FIRST, new TreeSet<>(classes));
    }
}
