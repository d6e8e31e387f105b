package dev.scope.internal.feature.replay;

import dev.scope.internal.project.policy.Group;
import dev.scope.internal.project.policy.Job;
import dev.scope.internal.project.policy.Policy;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The result of applying one policy to past commits.
 *
 * @param timed whether work is in milliseconds, and not in classes
 * @param byFootprints whether today's footprints were used as estimates for each commit
 * @param workPerCommit the work of a full run
 * @param goalMillis the time of a full build's goals apart from the tests, or 0 if that is not known
 */
public record Replay(
        Policy policy,
        boolean timed,
        boolean byFootprints,
        long workPerCommit,
        long goalMillis,
        List<ReplayedCommit> commits) {
    /** A path that forced full runs, and the work that those commits would have skipped otherwise. */
    public record ForcingPath(String path, ForcingKind kind, long commits, long cost) {}

    public long count(RunExtent extent) {
        return commits.stream().filter(commit -> commit.extent() == extent).count();
    }

    public long totalWork() {
        return workPerCommit * commits.size();
    }

    public long savedWork() {
        return commits.stream().mapToLong(ReplayedCommit::savedWork).sum();
    }

    /** Returns the time of full builds of all commits, if the times of goals are known. */
    public long totalBuildMillis() {
        return totalWork() + goalMillis * commits.size();
    }

    public long prunedMillis() {
        return commits.stream().mapToLong(ReplayedCommit::prunedMillis).sum();
    }

    public Map<String, Long> omittedGroups() {
        return omissions(policy.groups().stream().map(Group::name), ReplayedCommit::omittedGroups);
    }

    public Map<String, Long> omittedJobs() {
        return omissions(policy.jobs().stream().map(Job::name), ReplayedCommit::omittedJobs);
    }

    private Map<String, Long> omissions(Stream<String> names, Function<ReplayedCommit, Set<String>> omitted) {
        Map<String, Long> counts = new TreeMap<>();
        names.forEach(name -> counts.put(
                name,
                commits.stream()
                        .filter(commit -> omitted.apply(commit).contains(name))
                        .count()));
        return counts;
    }

    /** Returns the paths that forced full runs, starting with the path that did so in the most commits. */
    public List<ForcingPath> forcingPaths() {
        Map<String, ForcingPath> paths = new TreeMap<>();
        for (ReplayedCommit commit : commits) {
            commit.forcingPaths()
                    .forEach((path, kind) -> paths.merge(
                            path,
                            new ForcingPath(path, kind, 1, commit.forcedWork()),
                            (sum, one) -> new ForcingPath(path, kind, sum.commits + 1, sum.cost + one.cost)));
        }
        return paths.values().stream()
                .sorted(Comparator.comparingLong(ForcingPath::commits)
                        .thenComparingLong(ForcingPath::cost)
                        .reversed())
                .toList();
    }
}
