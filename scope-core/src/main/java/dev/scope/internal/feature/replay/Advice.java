package dev.scope.internal.feature.replay;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * What to do about one kind of path that forced full runs.
 *
 * @param paths the paths of that kind, starting with the one that forced the most
 * @param toPaste a policy element or a command, or empty
 */
record Advice(ForcingKind kind, List<String> paths, long commits, String why, String remedy, String toPaste) {
    static final String RECORD = "mvn verify -Dscope.record -Dscope.updateTimings scope:replay";

    /** Returns the advice for each kind, starting with the one that forced the most full runs. */
    static List<Advice> allOf(Replay replay) {
        return Stream.of(ForcingKind.values())
                .map(kind -> of(kind, replay))
                .filter(advice -> advice.commits > 0)
                .sorted(Comparator.comparingLong(Advice::commits).reversed())
                .toList();
    }

    private static Advice of(ForcingKind kind, Replay replay) {
        long forced = replay.commits().stream()
                .filter(commit -> commit.forcingPaths().containsValue(kind))
                .count();
        List<String> paths = replay.forcingPaths().stream()
                .filter(path -> path.kind() == kind)
                .map(Replay.ForcingPath::path)
                .toList();
        boolean recorded = replay.byFootprints();
        return new Advice(
                kind, paths, forced, kind.why(recorded), kind.remedy(recorded), kind.toPaste(recorded, paths));
    }
}
