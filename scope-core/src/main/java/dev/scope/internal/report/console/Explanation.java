package dev.scope.internal.report.console;

import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.BuildReportFactory;
import dev.scope.internal.report.model.ReportedChange;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.report.model.ReportedModule;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.plan.ModulePlan;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Explains what would run and why: each changed path with what it selects, and each module's verdicts. */
public final class Explanation {
    private static final Row UNDECIDED = new Row(
            "Undecided",
            List.of(
                    "This is read from sources. A build also applies Surefire's includes, excludes and suites,",
                    "sees generated tests and references that only class files show, and checks footprints by method,",
                    "with inlined constants, and against its libraries, settings and environment variables."));

    private Explanation() {}

    public static Summary of(Decision decision) {
        return of(decision, List.of());
    }

    /** Explains a decision, and the plans of a pruned build. */
    public static Summary of(Decision decision, Collection<ModulePlan> plans) {
        BuildReport report = BuildReportFactory.of(decision)
                .withModules(plans.stream()
                        .map(plan -> ReportedModule.of(plan.module(), Optional.of(plan), List.of(), Timings.NONE))
                        .toList());
        DecisionRows shared = new DecisionRows(report, "");
        List<Row> rows = new ArrayList<>();
        rows.add(shared.base());
        rows.add(Row.of("Policy", decision.impact().policy().file().orElse("the default")));
        rows.addAll(shared.fallback(Integer.MAX_VALUE));
        rows.add(new Row("Changed", changes(report)));
        if (!report.mode().full()) {
            rows.add(new Row("Run", verdicts(report, true)));
            rows.add(new Row("Skip", verdicts(report, false)));
        }
        rows.addAll(new PlanRows(report, "").explanation());
        rows.addAll(JobsSummary.rows(report.jobs()));
        rows.addAll(shared.caveats());
        rows.add(UNDECIDED);
        return new Summary(shared.isWarning(), shared.headline("would run"), rows);
    }

    /** Explains the verdicts of the test classes with this full or simple name, or returns empty if there are none. */
    public static Optional<Summary> ofClass(Decision decision, String name) {
        BuildReport report = BuildReportFactory.of(decision);
        List<ReportedClass> found = report.tests().stream()
                .filter(test -> ("." + test.key().name()).endsWith("." + name))
                .toList();
        DecisionRows shared = new DecisionRows(report, "");
        List<Row> rows = new ArrayList<>(List.of(shared.base()));
        for (ReportedClass test : found) {
            rows.add(Row.of(
                    test.runs() ? "Run" : "Skip",
                    test.key().module() + ": " + test.key().name() + " "
                            + test.reason().text()));
            rows.add(Row.of("Groups", String.join(", ", test.groups())));
        }
        rows.addAll(shared.fallback(DecisionRows.MOST_NAMED));
        rows.add(UNDECIDED);
        String headline = "Scope would " + (found.stream().anyMatch(ReportedClass::runs) ? "run " : "skip ") + name;
        return found.isEmpty() ? Optional.empty() : Optional.of(new Summary(shared.isWarning(), headline, rows));
    }

    /** Returns a line for each changed path. Of many that are alike, it names the first and counts the rest. */
    private static List<String> changes(BuildReport report) {
        Map<String, List<String>> alike = report.changes().stream()
                .collect(Collectors.groupingBy(
                        change -> " (" + change.shown() + ") selects " + change.selects(),
                        LinkedHashMap::new,
                        Collectors.mapping(ReportedChange::path, Collectors.toList())));
        List<String> lines = new ArrayList<>();
        alike.forEach((effect, paths) -> {
            if (paths.size() > DecisionRows.MOST_NAMED) {
                lines.add("each of " + Words.list(paths, 3) + effect);
            } else {
                paths.forEach(path -> lines.add(path + effect));
            }
        });
        return lines;
    }

    private static List<String> verdicts(BuildReport report, boolean running) {
        Map<List<String>, List<String>> alike = report.tests().stream()
                .filter(test -> test.runs() == running)
                .collect(Collectors.groupingBy(
                        test -> List.of(test.key().module(), test.reason().text()),
                        LinkedHashMap::new,
                        Collectors.mapping(test -> test.key().name(), Collectors.toList())));
        List<String> lines = new ArrayList<>();
        alike.forEach((shared, classes) -> lines.add(shared.get(0) + ": " + Words.list(classes, 3)
                + (classes.size() == 1 ? " " : "; each ") + shared.get(1)));
        return lines;
    }
}
