package dev.scope.internal.feature.replay;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.report.console.Summary;
import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.support.text.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Summarises a replay for the console and for Markdown. */
public final class ReplaySummary {
    private static final int MOST_NAMED = 10;

    private ReplaySummary() {}

    /**
     * Returns the summary of a replay.
     *
     * @param present the replay of the project's current policy, if {@code replay} is that of a candidate policy
     */
    public static Summary of(Replay replay, Optional<Replay> present, List<String> warnings) {
        List<Advice> advice = Advice.allOf(replay);
        boolean needsRecording = advice.stream().anyMatch(one -> one.toPaste().equals(Advice.RECORD));
        List<Row> rows = List.of(
                Row.of("Policy", replay.policy().file().orElse("the default")),
                Row.of("Commits", extentCounts(replay)),
                Row.of(
                        "Present",
                        present.map(other -> "With today's policy: " + extentCounts(other) + "; an estimated "
                                        + saving(other) + " skipped")
                                .orElse("")),
                Row.of("Build", buildSaving(replay)),
                Row.of("Groups", omissions(replay.omittedGroups(), replay)),
                Row.of("Jobs", omissions(replay.omittedJobs(), replay)),
                new Row("Estimate", method(replay)),
                new Row("Warning", warnings),
                new Row("Advice", advice.stream().flatMap(ReplaySummary::lines).toList()),
                Row.of(
                        "Next",
                        replay.byFootprints() ? "" : "To find out what a recording adds, run: " + Advice.RECORD));
        String share = saving(replay) + " of the test work of "
                + Words.count(replay.commits().size(), "commit");
        return new Summary(
                !warnings.isEmpty(),
                needsRecording
                        ? "Scope cannot know yet what it would skip inside a changed module. Apart from that, it would have"
                                + " skipped an estimated " + share
                        : "Scope would have skipped an estimated " + share,
                rows);
    }

    private static List<String> method(Replay replay) {
        return List.of(
                replay.timed()
                        ? "From timings, with today's modules and tests."
                        : "From class counts. For one from timings, add -Dscope.updateTimings to a full run.",
                replay.byFootprints()
                        ? "From today's recording, by file. A build compares methods, and so often skips more."
                        : "There is no recording of what each class uses, so a change to a module's code runs all its tests.",
                "Nothing was built or timed. -Dscope.commits sets how many commits are replayed.");
    }

    /** Returns the lines of one piece of advice. They leave out the command that records, which ends the summary. */
    private static Stream<String> lines(Advice advice) {
        boolean records = advice.toPaste().equals(Advice.RECORD);
        return Stream.of(
                        advice.kind().words() + " forced " + Words.count(advice.commits(), "full run") + ": "
                                + Words.list(
                                        advice.paths().stream()
                                                .map(ProjectPaths::fileName)
                                                .distinct()
                                                .toList(),
                                        3),
                        "  " + advice.why() + " " + (records ? "A recording narrows that." : advice.remedy()),
                        records || advice.toPaste().isEmpty() ? "" : "  " + advice.toPaste())
                .filter(line -> !line.isEmpty());
    }

    private static String saving(Replay replay) {
        return Words.percent(replay.savedWork(), replay.totalWork());
    }

    private static String buildSaving(Replay replay) {
        if (replay.goalMillis() == 0) {
            return "";
        }
        return "An estimated " + Words.percent(replay.savedWork(), replay.totalBuildMillis())
                + " of the build time saved, and "
                + Words.percent(replay.savedWork() + replay.prunedMillis(), replay.totalBuildMillis())
                + " with -Dscope.prune";
    }

    private static String extentCounts(Replay replay) {
        return Stream.of(RunExtent.values())
                .map(extent ->
                        replay.count(extent) + (replay.count(extent) == 1 ? " needs " : " need ") + extent.words())
                .collect(Collectors.joining(", "));
    }

    private static String omissions(Map<String, Long> counts, Replay replay) {
        return Words.list(
                counts.entrySet().stream()
                        .map(one -> one.getKey() + " omitted in " + one.getValue() + " of "
                                + Words.count(replay.commits().size(), "commit"))
                        .toList(),
                MOST_NAMED);
    }
}
