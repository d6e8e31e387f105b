package dev.scope.internal.feature.replay;

import dev.scope.internal.change.Base;
import dev.scope.internal.report.console.Summary;
import dev.scope.internal.report.html.Chart;
import dev.scope.internal.report.html.Chart.Bar;
import dev.scope.internal.report.html.Page;
import dev.scope.internal.report.html.Page.Section;
import dev.scope.internal.report.html.Table;
import dev.scope.internal.report.html.Table.Cell;
import dev.scope.internal.report.html.Table.Column;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Builds the report page of a replay. */
public final class ReplayPage {
    private ReplayPage() {}

    public static Page of(Replay replay, Summary summary) {
        List<ReplayedCommit> commits = replay.commits();
        List<Bar> extents = Stream.of(RunExtent.values())
                .map(extent ->
                        new Bar(extent.words(), replay.count(extent), 0, Words.count(replay.count(extent), "commit")))
                .toList();
        List<Bar> omissions = new ArrayList<>();
        replay.omittedGroups()
                .forEach((name, count) ->
                        omissions.add(new Bar("group " + name, count, 0, count + " of " + commits.size())));
        replay.omittedJobs()
                .forEach((name, count) ->
                        omissions.add(new Bar("job " + name, count, 0, count + " of " + commits.size())));
        Table forcing = new Table(
                List.of(new Column("Path", 60), new Column("Commits", 20), new Column("Cost", 20)),
                replay.forcingPaths().stream()
                        .map(path -> List.of(
                                Cell.of(path.path()),
                                Cell.count(path.commits()),
                                share(path.cost(), replay.totalWork())))
                        .toList());
        Table history = new Table(
                List.of(
                        new Column("Commit", 11),
                        new Column("Subject", 42),
                        new Column("Needs", 17),
                        new Column("Work skipped", 14),
                        new Column("Changed files", 16)),
                commits.stream()
                        .map(commit -> List.of(
                                Cell.of(Base.shorten(commit.id())),
                                Cell.of(commit.subject()),
                                Cell.of(commit.extent().words()),
                                share(commit.savedWork(), replay.workPerCommit()),
                                Cell.count(commit.changedFiles())))
                        .toList());
        return new Page(
                "Scope replay",
                summary,
                List.of(
                        new Section("What commits need", "", new Chart(extents)),
                        new Section("How often each group and job is omitted", "", new Chart(omissions)),
                        new Section("Paths that force full runs", ReplaySummary.COSTS, forcing),
                        new Section("Commits", "Newest first.", history)));
    }

    private static Cell share(long part, long whole) {
        return new Cell(Words.percent(part, whole), Table.Tone.PLAIN, Optional.of(part));
    }
}
