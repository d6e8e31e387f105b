package dev.scope.internal.view;

import dev.scope.internal.code.ClassNames;
import dev.scope.internal.run.ClassOutcome;
import dev.scope.internal.run.ExecutionOutcome;
import dev.scope.internal.run.Outcome;
import dev.scope.internal.run.Status;
import dev.scope.internal.text.Words;
import dev.scope.internal.view.Summary.Row;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of a summary that tell how the tests went, worst first. */
record OutcomeRows(Outcome outcome, String whereIsTheRest) {
    private static final int MOST_NAMED = 10;
    private static final int SLOWEST = 3;
    private static final int MOST_DETAIL = 160;

    String saving() {
        long millis = outcome.estimatedSaving();
        return millis == 0 ? "" : ", saving an estimated " + Words.duration(millis);
    }

    boolean isWarning() {
        return outcome.executions().stream()
                .anyMatch(ran -> !ran.notes().isEmpty()
                        || !ran.books().green()
                        || !ran.books().with(Status.RECOVERED).isEmpty());
    }

    List<Row> rows() {
        List<ClassOutcome> classes = List.copyOf(outcome.classes().values());
        Map<Status, List<ClassOutcome>> byStatus = classes.stream()
                .collect(Collectors.groupingBy(ClassOutcome::status, TreeMap::new, Collectors.toList()));
        List<Row> rows = new ArrayList<>();
        rows.add(Row.of(
                "Outcome",
                byStatus.entrySet().stream()
                        .map(same ->
                                same.getValue().size() + " " + same.getKey().words())
                        .collect(Collectors.joining(", "))));
        rows.add(named("Failed", byStatus.getOrDefault(Status.FAILED, List.of())));
        rows.add(named("Not run", byStatus.getOrDefault(Status.NOT_RUN, List.of())));
        rows.add(named("Recovered", byStatus.getOrDefault(Status.RECOVERED, List.of())));
        rows.add(named("Flaky", byStatus.getOrDefault(Status.FLAKY, List.of())));
        rows.add(new Row(
                "Forks",
                DecisionRows.capped(
                        outcome.executions().stream()
                                .flatMap(OutcomeRows::notes)
                                .toList(),
                        MOST_NAMED,
                        whereIsTheRest)));
        rows.add(Row.of("Slowest", classes.size() < 2 ? "" : slowest(classes)));
        rows.add(Row.of("Timings", untimed()));
        return rows;
    }

    private Row named(String label, List<ClassOutcome> classes) {
        return new Row(
                label,
                DecisionRows.capped(
                        classes.stream()
                                .map(one -> one.name() + " (" + Words.shorten(one.detail(), MOST_DETAIL) + ")")
                                .toList(),
                        MOST_NAMED,
                        whereIsTheRest));
    }

    static Stream<String> notes(ExecutionOutcome ran) {
        return Stream.of(
                        ran.unsupervised().map(why -> "not supervised, so nothing is rerun or timed: " + why).stream(),
                        ran.notes().stream(),
                        ran.books().strays().stream()
                                .map(stray ->
                                        "failed outside any class: " + Words.shorten(stray.message(), MOST_DETAIL)))
                .flatMap(notes -> notes)
                .map(note -> ran.execution() + " of " + ran.module() + ": " + note);
    }

    private static String slowest(List<ClassOutcome> classes) {
        return classes.stream()
                .filter(one -> one.millis() > 0)
                .sorted(Comparator.comparingLong(ClassOutcome::millis).reversed())
                .limit(SLOWEST)
                .map(one -> ClassNames.simple(one.name()) + " " + Words.duration(one.millis()))
                .collect(Collectors.joining(", "));
    }

    private String untimed() {
        long count = outcome.skipped().stream()
                .filter(key -> outcome.earlier().of(key).isEmpty())
                .count();
        return count == 0
                ? ""
                : "None for " + Words.count(count, "skipped class")
                        + ". To estimate the saving, add -Dscope.updateTimings to a full run.";
    }
}
