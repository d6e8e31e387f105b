package dev.scope.internal.feature.replay;

import java.util.Map;
import java.util.Set;

/**
 * What Scope would have done for one commit. Work is in milliseconds if there are timings, and else in classes.
 *
 * @param prunedMillis the time of the goals that pruning would have dropped, apart from the tests
 * @param forcingPaths the paths that made the commit a full run
 * @param forcedWork the work that would have been skipped without those paths
 * @param cause what made the commit need the tests that it does
 */
public record ReplayedCommit(
        String id,
        String subject,
        int changedFiles,
        RunExtent extent,
        long savedWork,
        long prunedMillis,
        Set<String> omittedGroups,
        Set<String> omittedJobs,
        Map<String, ForcingKind> forcingPaths,
        long forcedWork,
        String cause) {}
