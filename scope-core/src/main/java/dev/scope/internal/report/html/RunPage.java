package dev.scope.internal.report.html;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.change.Base;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.report.console.BuildSummary;
import dev.scope.internal.report.console.Summary;
import dev.scope.internal.report.html.Page.Section;
import dev.scope.internal.report.html.Table.Cell;
import dev.scope.internal.report.html.Table.Column;
import dev.scope.internal.report.html.Table.Tone;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.NoteTopic;
import dev.scope.internal.report.model.Provenance;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.report.model.ReportedResult;
import dev.scope.internal.selection.plan.Goal;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.text.EnumCodes;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Builds the report page of one build. */
public final class RunPage {
    public static final String TITLE = "Scope report";

    private final BuildReport report;

    private RunPage(BuildReport report) {
        this.report = report;
    }

    public static Page of(BuildReport report) {
        RunPage page = new RunPage(report);
        TimeCharts times = new TimeCharts(report);
        return new Page(
                TITLE,
                BuildSummary.forPage(report),
                List.of(
                        new Section(
                                "Changes",
                                report.mode().full()
                                        ? "What each path would select outside a full run."
                                        : "What each path selects among the classes that no footprint decides.",
                                page.changes()),
                        new Section(
                                "Build plan",
                                report.mode().audit() ? "What pruning would have done. The audit ran every goal." : "",
                                page.plans()),
                        new Section("Contracts", "", page.releases()),
                        new Section(
                                "What broke footprints",
                                "Each class counts for the first cause found.",
                                page.invalidations()),
                        new Section(
                                "Open footprints",
                                "These never excuse a class, unless the policy calls it hermetic.",
                                new Table(
                                        List.of(new Column("Class and cause", 100)),
                                        report.notes(NoteTopic.OPEN).stream()
                                                .map(note -> List.of(Cell.of(note)))
                                                .toList())),
                        new Section("Groups and jobs", "", page.groupsAndJobs()),
                        new Section(
                                "Time by goal",
                                "Summed over the modules. Dark is measured. Pale is what was skipped, as last timed.",
                                times.goals()),
                        new Section(
                                "Time by module",
                                "Dark is measured. Pale is what the skipped classes took when they were last timed.",
                                times.modules()),
                        new Section("Slowest classes", "", times.slowest()),
                        new Section("Test classes", "", page.classes()),
                        new Section("Tested state", "", page.state())));
    }

    /** Returns a page that says why there is no run to show, for a site that is built before any run. */
    public static Page absent(String why) {
        Summary.Row remedy = new Summary.Row(
                "Remedy",
                List.of("Run mvn verify with Scope in .mvn/extensions.xml, and then mvn site without clean."));
        return new Page(TITLE, new Summary(true, "Scope has no run to show: " + why, List.of(remedy)), List.of());
    }

    private Table changes() {
        return new Table(
                List.of(new Column("Path", 45), new Column("Is", 20), new Column("Selects", 35)),
                report.changes().stream()
                        .map(change ->
                                List.of(Cell.of(change.path()), Cell.of(change.what()), Cell.of(change.selects())))
                        .toList());
    }

    private Table plans() {
        return new Table(
                List.of(
                        new Column("Module", 20),
                        new Column("Plan", 10),
                        new Column("Reason", 35),
                        new Column("Dropped goals", 35)),
                report.plans().stream()
                        .map(plan -> List.of(
                                Cell.of(plan.module()),
                                Cell.of(EnumCodes.of(plan.action()), plan.isLeftOut() ? Tone.QUIET : Tone.PLAIN),
                                Cell.of(plan.reason().text()),
                                Cell.of(plan.dropped().stream()
                                        .map(Goal::toString)
                                        .collect(joining(", ")))))
                        .toList());
    }

    private Table invalidations() {
        return new Table(
                List.of(new Column("Cause", 70), new Column("Classes", 15), new Column("Time", 15)),
                report.invalidations().stream()
                        .map(cause -> List.of(
                                Cell.of(cause.getKey()),
                                Cell.count(cause.getValue().size()),
                                Cell.time(cause.getValue().stream()
                                        .mapToLong(ReportedClass::millis)
                                        .sum())))
                        .toList());
    }

    private Table releases() {
        return new Table(
                List.of(
                        new Column("Contract", 15),
                        new Column("Module", 15),
                        new Column("Release", 12),
                        new Column("Outcome", 10),
                        new Column("Time", 9),
                        new Column("Detail", 39)),
                report.releases().stream()
                        .map(release -> List.of(
                                Cell.of(release.contract()),
                                Cell.of(release.module()),
                                Cell.of(release.version()),
                                Cell.of(
                                        release.outcome().words(),
                                        switch (release.outcome()) {
                                            case PASSED -> Tone.GOOD;
                                            case FAILED -> Tone.BAD;
                                            case LEFT_OUT -> Tone.QUIET;
                                        }),
                                Cell.time(release.millis()),
                                Cell.of(release.detail())))
                        .toList());
    }

    private Table groupsAndJobs() {
        Map<String, List<ReportedClass>> groups = new TreeMap<>();
        report.tests()
                .forEach(test -> test.groups()
                        .forEach(group -> groups.computeIfAbsent(group, name -> new ArrayList<>())
                                .add(test)));
        List<List<Cell>> rows = new ArrayList<>();
        groups.forEach((name, tests) -> {
            List<ReportedClass> selected =
                    tests.stream().filter(test -> !test.isSkipped()).toList();
            ReportedClass example = selected.isEmpty() ? tests.get(0) : selected.get(0);
            String counted = selected.size() + " of " + Words.count(tests.size(), "class") + " selected. ";
            rows.add(List.of(
                    Cell.of("group " + name),
                    verdict(!selected.isEmpty()),
                    Cell.of(counted + ClassNames.simple(example.key().name()) + " "
                            + example.reason().text())));
        });
        report.jobs()
                .forEach(job ->
                        rows.add(List.of(Cell.of("job " + job.name()), verdict(job.runs()), Cell.of(job.reason()))));
        return new Table(List.of(new Column("Name", 25), new Column("Verdict", 20), new Column("Reason", 55)), rows);
    }

    private static Cell verdict(boolean runs) {
        return runs ? Cell.of("run") : Cell.of("skip", Tone.QUIET);
    }

    private Table classes() {
        Comparator<ReportedClass> worstFirst = Comparator.comparing((ReportedClass test) -> !test.runs())
                .thenComparing(
                        test -> test.result().map(ReportedResult::outcome).orElse(Outcome.PASSED))
                .thenComparing(ReportedClass::key);
        boolean severalExecutions = report.tests().stream()
                        .map(test -> test.key().execution().name())
                        .distinct()
                        .count()
                > 1;
        return new Table(
                List.of(
                        new Column("Class", 29),
                        new Column("Module", 13),
                        new Column("Outcome", 10),
                        new Column("Reason", 30),
                        new Column("Attempts", 9),
                        new Column("Time", 9)),
                report.tests().stream()
                        .sorted(worstFirst)
                        .map(test -> row(test, severalExecutions))
                        .toList());
    }

    private static List<Cell> row(ReportedClass test, boolean namesExecution) {
        Cell none = new Cell("", Tone.PLAIN, Optional.of(-1L));
        String detail = test.result()
                .map(ReportedResult::detail)
                .filter(text -> !text.isEmpty())
                .map(text -> ". " + text)
                .orElse("");
        return List.of(
                Cell.of(test.key().name()),
                Cell.of(test.key().module()
                        + (namesExecution ? " (" + test.key().execution().name() + ")" : "")),
                outcome(test),
                Cell.of(test.reason().text() + detail),
                test.result().map(result -> Cell.count(result.attempts())).orElse(none),
                test.result().map(result -> Cell.time(result.millis())).orElse(none));
    }

    private static Cell outcome(ReportedClass test) {
        if (test.result().isEmpty()) {
            String skipped = test.coverageCarried() ? "skipped, coverage carried" : "skipped";
            return test.runs() ? Cell.of("ran") : Cell.of(test.isSkipped() ? skipped : "other shard", Tone.QUIET);
        }
        Outcome outcome = test.result().get().outcome();
        Tone tone = switch (outcome) {
            case FAILED, NOT_RUN -> Tone.BAD;
            case RECOVERED, FLAKY -> Tone.NOTABLE;
            case PASSED -> Tone.GOOD;
            case DISABLED, WITHOUT_TESTS -> Tone.QUIET;
        };
        return Cell.of(outcome.words() + (test.isMiss() ? ", a miss" : ""), tone);
    }

    private Table state() {
        Provenance provenance = report.provenance();
        List<List<Cell>> rows = new ArrayList<>();
        BiConsumer<String, String> add = (name, value) -> rows.add(List.of(Cell.of(name), Cell.of(value)));
        add.accept("Build", provenance.passed() ? "passed" : "failed");
        provenance.checkout().ifPresent(checkout -> {
            add.accept("Commit", checkout.commit());
            add.accept("Tree", checkout.tree() + (checkout.isClean() ? "" : ", with uncommitted changes"));
        });
        add.accept("Base", provenance.base().map(Base::commit).orElse("none"));
        provenance
                .shardSignature()
                .ifPresent(signature -> add.accept("Shard", signature.shard() + " of plan " + signature.plan()));
        return new Table(List.of(new Column("Of", 25), new Column("Value", 75)), rows);
    }
}
