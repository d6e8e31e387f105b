package dev.scope.internal.report.console;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.NoteTopic;
import dev.scope.internal.selection.plan.Action;
import dev.scope.internal.selection.plan.Goal;
import dev.scope.internal.selection.plan.ModulePlan;
import dev.scope.internal.selection.plan.PlanReason;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Builds the summary rows that show the plan of a pruned build. */
record PlanRows(BuildReport report, String whereIsTheRest) {
    private static final Map<Action, String> LABELS = new EnumMap<>(
            Map.of(Action.BUILD, "Built", Action.SUPPLY, "Supplied", Action.CHECK, "Checked", Action.OMIT, "Omitted"));

    /** Returns the rows for the end of a build. */
    List<Row> rows() {
        if (report.plans().isEmpty() || isFullBuild()) {
            return List.of(overview(""));
        } else if (report.mode().audit()) {
            List<String> misses = report.modules().stream()
                    .flatMap(module -> module.misses().stream()
                            .map(goal -> goal + " failed in " + module.id()
                                    + ". Pruning would have dropped it, as the module "
                                    + module.plan().orElseThrow().reason().text()))
                    .toList();
            return List.of(
                    overview("Pruning would have: "),
                    Row.capped("Miss", misses, DecisionRows.MOST_NAMED, whereIsTheRest));
        }
        List<Row> rows = new ArrayList<>(
                List.of(overview(report.notes(NoteTopic.NOT_BUILT).isEmpty() ? "" : "The plan was: ")));
        LABELS.forEach((action, label) -> {
            List<ModulePlan> plans = with(action);
            rows.add(
                    action == Action.OMIT
                            ? Row.of(
                                    label,
                                    Words.list(
                                            plans.stream()
                                                    .map(ModulePlan::module)
                                                    .toList(),
                                            2 * DecisionRows.MOST_NAMED))
                            : Row.capped(
                                    label,
                                    plans.stream().map(PlanRows::sentence).toList(),
                                    DecisionRows.MOST_NAMED,
                                    whereIsTheRest));
        });
        rows.add(Row.of("Dropped", dropped()));
        rows.add(Row.of("Limited", limited()));
        rows.add(Row.of("Uncounted", uncounted()));
        return rows;
    }

    /** Returns the rows that show every module's plan and dropped goals. */
    List<Row> explanation() {
        if (report.plans().isEmpty() || isFullBuild()) {
            return List.of(overview(""));
        }
        List<Row> rows = new ArrayList<>(List.of(overview("The build would have: ")));
        LABELS.forEach((action, label) -> rows.add(new Row(
                label,
                with(action).stream()
                        .map(plan -> sentence(plan)
                                + (plan.dropped().isEmpty() || action == Action.OMIT
                                        ? ""
                                        : ". Drops "
                                                + plan.dropped().stream()
                                                        .map(Goal::toString)
                                                        .collect(joining(", "))))
                        .toList())));
        return rows;
    }

    private boolean isFullBuild() {
        return report.modules().stream().allMatch(module -> module.has(PlanReason.Cause.FULL_BUILD));
    }

    private Row overview(String start) {
        if (report.plans().isEmpty()) {
            return Row.of("Modules", "");
        } else if (isFullBuild()) {
            return Row.of(
                    "Modules",
                    "All are built: " + report.plans().get(0).reason().text());
        }
        String counts = LABELS.entrySet().stream()
                .filter(label -> !with(label.getKey()).isEmpty())
                .map(label ->
                        with(label.getKey()).size() + " " + label.getValue().toLowerCase(Locale.ROOT))
                .collect(joining(", "));
        if (with(Action.BUILD).isEmpty()) {
            return Row.of("Modules", start + counts + ". No module needs to be built.");
        }
        return Row.of(
                "Modules",
                start
                        + counts
                        + (with(Action.SUPPLY).isEmpty()
                                ? ""
                                : ". A supplied module is built for others, and not tested."));
    }

    private List<ModulePlan> with(Action action) {
        return report.plans().stream().filter(plan -> plan.action() == action).toList();
    }

    private static String sentence(ModulePlan plan) {
        return plan.module()
                + (plan.reason().cause() == PlanReason.Cause.FULL_BUILD ? " is built, as " : " ")
                + plan.reason().text();
    }

    /** Names the modules whose test classes the summary cannot count, as they were not compiled and have no record. */
    private String uncounted() {
        Set<String> counted =
                report.tests().stream().map(test -> test.key().module()).collect(toSet());
        List<String> unknown = report.plans().stream()
                .filter(plan -> !counted.contains(plan.module())
                        && plan.dropped().stream().anyMatch(Goal::runsTests))
                .map(ModulePlan::module)
                .toList();
        return unknown.isEmpty()
                ? ""
                : "The total lacks any test classes of " + Words.list(unknown, DecisionRows.MOST_NAMED)
                        + ", as none were compiled or recorded";
    }

    private String limited() {
        List<String> checks = report.notes(NoteTopic.LIMITED);
        return checks.isEmpty() ? "" : Words.list(checks, DecisionRows.MOST_NAMED) + ", to the changed files";
    }

    /** Counts the goals that were dropped from the modules that are not omitted whole. */
    private String dropped() {
        Map<String, Long> counts = report.plans().stream()
                .filter(plan -> plan.action() != Action.OMIT)
                .flatMap(plan -> plan.dropped().stream())
                .collect(groupingBy(Goal::name, TreeMap::new, Collectors.counting()));
        if (counts.isEmpty()) {
            return "";
        }
        List<String> goals = counts.entrySet().stream()
                .map(count -> count.getKey() + (count.getValue() > 1 ? " (" + count.getValue() + " times)" : ""))
                .toList();
        return (goals.size() > 1 ? "the goals " : "the goal ") + Words.list(goals, DecisionRows.MOST_NAMED);
    }
}
