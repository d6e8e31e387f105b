package dev.scope.internal.feature.replay;

import dev.scope.internal.change.Base;
import dev.scope.internal.report.console.Summary;
import dev.scope.internal.report.html.Chart;
import dev.scope.internal.report.html.Chart.Bar;
import dev.scope.internal.report.html.ColumnChart;
import dev.scope.internal.report.html.Page;
import dev.scope.internal.report.html.Page.Section;
import dev.scope.internal.report.html.Table;
import dev.scope.internal.report.html.Table.Cell;
import dev.scope.internal.report.html.Table.Column;
import dev.scope.internal.report.model.Origin;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** Builds the report page of a replay. */
public record ReplayPage(Replay replay) {
    private static final int MOST_PATHS = 5;

    public Page of(Origin origin, Summary summary) {
        return new Page(
                "Scope replay",
                origin.describe(
                        replay.commits().stream().map(ReplayedCommit::id).findFirst()),
                summary,
                List.of(
                        new Section(
                                "Saving over the commits",
                                "The share of the test work that each would have skipped.",
                                savings()),
                        new Section("What commits need", "", extents()),
                        new Section("How often each group and job is omitted", "", omissions()),
                        new Section("Commits", "Newest first.", history()),
                        new Section(
                                "Paths that force full runs",
                                "Cost is the share of all work that a path's commits would have skipped without their forcing"
                                        + " paths. Counts and costs overlap, as one commit can have several.",
                                forcingPaths()),
                        new Section("Advice", "What made commits run every test, and what to do about it.", advice())));
    }

    private ColumnChart savings() {
        List<ColumnChart.Column> columns = new ArrayList<>();
        for (ReplayedCommit commit : replay.commits()) {
            columns.add(new ColumnChart.Column(
                    Base.shorten(commit.id()) + " " + commit.subject() + ": "
                            + Words.percent(commit.savedWork(), replay.workPerCommit()),
                    100 * commit.savedWork() / Math.max(1, replay.workPerCommit())));
        }
        Collections.reverse(columns);
        return new ColumnChart(columns, "oldest", "newest");
    }

    private Chart extents() {
        return new Chart(Stream.of(RunExtent.values())
                .map(extent ->
                        new Bar(extent.words(), replay.count(extent), 0, Words.count(replay.count(extent), "commit")))
                .toList());
    }

    private Chart omissions() {
        List<Bar> bars = new ArrayList<>();
        BiConsumer<String, Long> add = (name, count) -> bars.add(
                new Bar(name, count, 0, count + " of " + replay.commits().size()));
        replay.omittedGroups().forEach((name, count) -> add.accept("group " + name, count));
        replay.omittedJobs().forEach((name, count) -> add.accept("job " + name, count));
        return new Chart(bars);
    }

    private Table history() {
        return new Table(
                List.of(
                        new Column("Commit", 8),
                        new Column("Subject", 30),
                        new Column("Needs", 14, true),
                        new Column("Cause", 32),
                        new Column("Skipped", 9),
                        new Column("Files", 7)),
                replay.commits().stream()
                        .map(commit -> List.of(
                                Cell.of(Base.shorten(commit.id())),
                                Cell.of(commit.subject()),
                                Cell.of(commit.extent().words()),
                                Cell.of(commit.cause()),
                                share(commit.savedWork(), replay.workPerCommit()),
                                Cell.count(commit.changedFiles())))
                        .toList());
    }

    private Table forcingPaths() {
        return new Table(
                List.of(
                        new Column("Path", 55),
                        new Column("Kind", 25, true),
                        new Column("Commits", 10),
                        new Column("Cost", 10)),
                replay.forcingPaths().stream()
                        .map(path -> List.of(
                                Cell.of(path.path()),
                                Cell.of(path.kind().words()),
                                Cell.count(path.commits()),
                                share(path.cost(), replay.totalWork())))
                        .toList());
    }

    private Table advice() {
        return new Table(
                List.of(
                        new Column("Kind", 13),
                        new Column("Full runs", 9),
                        new Column("Paths", 26),
                        new Column("Why, and what to do", 26),
                        new Column("To paste", 26)),
                Advice.allOf(replay).stream()
                        .map(advice -> List.of(
                                Cell.of(advice.kind().words()),
                                Cell.count(advice.commits()),
                                Cell.of(Words.list(advice.paths(), MOST_PATHS)),
                                Cell.of(advice.why() + " " + advice.remedy()),
                                Cell.of(advice.toPaste(), Table.Tone.CODE)))
                        .toList());
    }

    private static Cell share(long part, long whole) {
        return Cell.quantity(Words.percent(part, whole), part);
    }
}
