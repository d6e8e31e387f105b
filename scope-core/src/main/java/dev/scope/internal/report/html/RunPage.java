package dev.scope.internal.report.html;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.CheckoutState;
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
import dev.scope.internal.selection.plan.Goal;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.text.EnumCodes;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** Builds the report page of one build. */
public final class RunPage {
    private static final String TITLE = "Scope report";

    private final BuildReport report;

    private RunPage(BuildReport report) {
        this.report = report;
    }

    public static Page of(BuildReport report) {
        RunPage page = new RunPage(report);
        SelectionTables selection = new SelectionTables(report);
        TimeCharts times = new TimeCharts(report);
        Provenance provenance = report.provenance();
        return new Page(
                TITLE,
                provenance
                        .origin()
                        .map(origin -> origin.describe(provenance.checkout().map(CheckoutState::commit)))
                        .orElse(""),
                BuildSummary.forPage(report),
                List.of(
                        new Section(
                                "Changed files",
                                report.mode().full()
                                        ? "Every test ran. This is what each file would select otherwise."
                                        : "The files that differ from the base.",
                                selection.files()),
                        new Section(
                                "What selected the tests",
                                "A class that several changes affect is listed under the first that Scope found.",
                                selection.changes()),
                        new Section(
                                SelectionTables.CLASSES,
                                "A changed file reaches the tests of its module, and of the modules that use that one."
                                        + " If a build with -Dscope.record has noted what a class uses, that decides instead.",
                                selection.classes()),
                        new Section(
                                "Build plan",
                                (report.mode().audit()
                                                ? "The audit ran every goal. This is what pruning would have done. "
                                                : "")
                                        + "Scope builds a module whole, compiles it only for others (supply), runs only its"
                                        + " checks of source text, or omits it.",
                                page.plans()),
                        new Section(
                                "Contracts",
                                "The tests ran against each of these releases of a dependency.",
                                page.releases()),
                        new Section(
                                "Classes that a recording cannot skip",
                                "Each did something that Scope cannot follow. If that hides no input, list the class under"
                                        + " <hermetic> in the policy.",
                                new Table(
                                        List.of(new Column("Class and cause", 100)),
                                        report.notes(NoteTopic.OPEN).stream()
                                                .map(note -> List.of(Cell.of(note)))
                                                .toList())),
                        new Section(
                                "Groups and jobs",
                                "The policy, .mvn/scope.xml, names groups of tests and CI jobs, with the files that each depends on.",
                                page.groupsAndJobs()),
                        new Section("Time by goal", "Summed over the modules.", times.goals()),
                        new Section("Time by module", "Only the test classes count.", times.modules()),
                        new Section("Slowest classes", "", times.slowest()),
                        new Section("About this build", "", page.state())));
    }

    /** Returns a page that says why there is no run to show, for a site that is built before any run. */
    public static Page absent(String why) {
        Summary.Row remedy = new Summary.Row(
                "Remedy", List.of("Run mvn verify with Scope set up, and then mvn site without clean."));
        return new Page(TITLE, "", new Summary(true, "Scope has no run to show: " + why, List.of(remedy)), List.of());
    }

    private Table plans() {
        return new Table(
                List.of(
                        new Column("Module", 20),
                        new Column("Plan", 10, true),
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
