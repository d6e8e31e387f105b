package dev.scope.internal.selection;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What earlier builds with {@code scope.local} found out about the classes of one execution.
 *
 * @param enabled whether this build has {@code scope.local} too
 * @param failed the classes that did not pass at the first try when they last ran
 * @param passed the classes that passed with today's {@linkplain ChangeContext#forcing forcing changes}, and whose
 *     footprint of that run holds
 * @param passedWithAllChanges those of them that passed with all of today's changes
 */
public record LocalRuns(boolean enabled, Set<String> failed, Set<String> passed, Set<String> passedWithAllChanges) {
    public static final LocalRuns NONE = new LocalRuns(false, Set.of(), Set.of(), Set.of());

    /** Returns these runs for classes that run only together, and so have passed only if their suite has. */
    LocalRuns ofTheSuite(List<String> classes) {
        Set<String> all = new HashSet<>(classes);
        all.add(FootprintLookup.SUITE);
        Set<String> unchanged = passedWithAllChanges.contains(FootprintLookup.SUITE) ? all : Set.of();
        return new LocalRuns(enabled, failed, unchanged, unchanged);
    }
}
