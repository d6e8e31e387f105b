package dev.scope.internal.feature.replay;

import dev.scope.internal.report.console.Summary;
import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.support.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Summarises a replay for the console and for Markdown. */
public final class ReplaySummary {
    public static final String COSTS =
            "Cost is the share of all work that a path's commits would have skipped without their"
                    + " forcing paths. Counts and costs overlap, as one commit can have several.";

    private static final int TOP = 5;

    private ReplaySummary() {}

    /**
     * Returns the summary of a replay.
     *
     * @param present the replay of the project's current policy, if {@code replay} is that of a candidate policy
     */
    public static Summary of(Replay replay, Optional<Replay> present, List<String> warnings) {
        List<Replay.ForcingPath> forcing = replay.forcingPaths();
        Stream<Replay.ForcingPath> costliest =
                forcing.stream().filter(path -> path.cost() > 0).sorted(Comparator.comparingLong(path -> -path.cost()));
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
                new Row(
                        "Forcing",
                        forcing.stream()
                                .limit(TOP)
                                .map(path -> path.path() + " forces " + Words.count(path.commits(), "full run"))
                                .toList()),
                new Row(
                        "Costliest",
                        costliest
                                .limit(TOP)
                                .map(path -> path.path() + " costs " + Words.percent(path.cost(), replay.totalWork()))
                                .toList()),
                Row.of(
                        "Overlap",
                        forcing.isEmpty()
                                ? ""
                                : "These counts and costs overlap, as one commit can have several such paths."),
                new Row(
                        "Estimate",
                        List.of(
                                replay.timed()
                                        ? "From timings, with today's modules and tests."
                                        : "From class counts. For one from timings, add -Dscope.updateTimings to a full run.",
                                replay.byFootprints()
                                        ? "With today's footprints, by class. A build checks them by method, and also for POM edits."
                                        : "Without footprints, which skip more. To count them in, add -Dscope.record to a full run.",
                                "It is test work, and not a measured speed-up of the build.")),
                new Row("Warning", warnings));
        return new Summary(
                !warnings.isEmpty(),
                "Scope would have skipped an estimated " + saving(replay) + " of the test work of "
                        + Words.count(replay.commits().size(), "commit"),
                rows);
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
                .map(extent -> replay.count(extent) + " need " + extent.words())
                .collect(Collectors.joining(", "));
    }

    private static String omissions(Map<String, Long> counts, Replay replay) {
        return Words.list(
                counts.entrySet().stream()
                        .map(one -> one.getKey() + " omitted in " + one.getValue() + " of "
                                + replay.commits().size())
                        .toList(),
                2 * TOP);
    }
}
