package dev.scope.internal.report.html;

import dev.scope.internal.execution.Outcome;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.report.html.Table.Cell;
import dev.scope.internal.report.html.Table.Column;
import dev.scope.internal.report.html.Table.Part;
import dev.scope.internal.report.html.Table.Tone;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.ReportedChange;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.report.model.ReportedResult;
import dev.scope.internal.selection.testcode.ClassNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Builds the three tables that lead from a changed file to the classes that it selected, and back. */
final class SelectionTables {
    static final String CLASSES = "Test classes";

    private static final int MOST_LINKS = 8;
    private static final Comparator<ReportedClass> WORST_FIRST = Comparator.comparing(
                    (ReportedClass test) -> !test.runs())
            .thenComparing(test -> test.result().map(ReportedResult::outcome).orElse(Outcome.PASSED))
            .thenComparing(ReportedClass::key);

    private final BuildReport report;
    private final List<Map.Entry<String, List<ReportedClass>>> selections;
    private final List<ReportedClass> classes;
    private final Map<String, String> anchorsByChange = new HashMap<>();
    private final Map<ClassKey, String> anchorsByClass = new HashMap<>();

    SelectionTables(BuildReport report) {
        this.report = report;
        this.selections = report.selections();
        this.classes = report.tests().stream().sorted(WORST_FIRST).toList();
        selections.forEach(change -> anchorsByChange.put(change.getKey(), "change-" + anchorsByChange.size()));
        classes.forEach(test -> anchorsByClass.put(test.key(), "class-" + anchorsByClass.size()));
    }

    Table files() {
        Function<ReportedChange, List<Part>> links = new FileLinks(selections, this::linkTo, this::linkToChange)::of;
        return new Table(
                List.of(new Column("File", 40), new Column("Kind", 15, true), new Column("Selects", 45)),
                report.changes().stream()
                        .map(file ->
                                List.of(Cell.of(file.path()), Cell.of(file.shown()), selects(file, links.apply(file))))
                        .toList());
    }

    private static Cell selects(ReportedChange file, List<Part> links) {
        return links.isEmpty() ? Cell.of(file.selects()) : listOf(links, Part::of);
    }

    Table changes() {
        return new Table(
                List.of(
                        new Column("Change", 35),
                        new Column("Count", 8),
                        new Column("Classes", 47),
                        new Column("Time", 10)),
                selections.stream()
                        .map(change -> rowOf(change.getKey(), change.getValue()))
                        .toList());
    }

    private List<Cell> rowOf(String change, List<ReportedClass> selected) {
        return List.of(
                Cell.of(change).anchoredAs(anchorsByChange.getOrDefault(change, "")),
                Cell.count(selected.size()),
                listOf(
                        selected.stream().sorted(WORST_FIRST).map(this::linkTo).toList(),
                        rest -> new Part(rest, Page.Section.anchorOf(CLASSES), change)),
                Cell.time(selected.stream().mapToLong(ReportedClass::millis).sum()));
    }

    private static Cell listOf(List<Part> links, Function<String, Part> rest) {
        List<Part> parts = new ArrayList<>();
        links.stream().limit(MOST_LINKS).forEach(link -> parts.addAll(List.of(Part.of(", "), link)));
        if (links.size() > MOST_LINKS) {
            parts.addAll(List.of(Part.of(" and "), rest.apply(links.size() - MOST_LINKS + " more")));
        }
        return Cell.of(parts.subList(1, parts.size()));
    }

    private Part linkTo(ReportedClass test) {
        return Part.link(ClassNames.simple(test.key().name()), anchorsByClass.getOrDefault(test.key(), ""));
    }

    private Part linkToChange(String change) {
        return Part.link(change, anchorsByChange.getOrDefault(change, ""));
    }

    Table classes() {
        boolean severalExecutions = classes.stream()
                        .map(test -> test.key().execution().name())
                        .distinct()
                        .count()
                > 1;
        return new Table(
                List.of(
                        new Column("Class", 25),
                        new Column("Outcome", 10, true),
                        new Column("Reason", 29),
                        new Column("Selected by", 17, true),
                        new Column("Module", 11, true),
                        new Column("Time", 8)),
                classes.stream().map(test -> rowOf(test, severalExecutions)).toList());
    }

    private List<Cell> rowOf(ReportedClass test, boolean namesExecution) {
        return List.of(
                Cell.of(test.key().name()
                                + (namesExecution
                                        ? " (" + test.key().execution().name() + ")"
                                        : ""))
                        .anchoredAs(anchorsByClass.getOrDefault(test.key(), "")),
                outcome(test),
                Cell.of(reason(test)),
                Cell.of(test.selectedBy().map(this::linkToChange).stream().toList()),
                Cell.of(test.key().module()),
                test.result().map(result -> Cell.time(result.millis())).orElse(Cell.NO_NUMBER));
    }

    /**
     * Returns the text of a class's reason cell. A failure comes first, so that the reason for running is not mistaken
     * for the cause of the failure.
     */
    private static String reason(ReportedClass test) {
        List<String> sentences = new ArrayList<>();
        test.result()
                .map(ReportedResult::detail)
                .filter(text -> !text.isEmpty())
                .ifPresent(sentences::add);
        String clause = test.reason().text();
        sentences.add((sentences.isEmpty() ? "It " : "Why it ran: it ") + clause);
        test.result()
                .filter(result -> result.attempts() > 1)
                .ifPresent(result -> sentences.add("It took " + result.attempts() + " attempts"));
        if (test.coverageCarried()) {
            sentences.add("Its coverage was carried over");
        }
        return String.join(". ", sentences) + ".";
    }

    private static Cell outcome(ReportedClass test) {
        if (test.result().isEmpty()) {
            return test.runs() ? Cell.of("ran") : Cell.of(test.isSkipped() ? "skipped" : "other shard", Tone.QUIET);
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
}
