package dev.scope.internal.report.console;

import dev.scope.internal.execution.Outcome;
import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.NoteTopic;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.text.Words;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of a summary that tell how the tests went, worst first. */
record OutcomeRows(BuildReport report, String whereIsTheRest) {
    private static final int MOST_NAMED = 10;
    private static final int SLOWEST = 3;
    private static final int MOST_DETAIL = 160;

    String saving() {
        long millis = report.estimatedSaving();
        return millis == 0 || !report.isGreen() ? "" : ", saving an estimated " + Words.duration(millis);
    }

    String recovery() {
        int count = report.with(Outcome.RECOVERED).size();
        return count == 0 || !report.isGreen() ? "" : ". " + Words.count(count, "class") + " passed only in a new JVM";
    }

    boolean isWarning() {
        return !report.notes(NoteTopic.FORKS).isEmpty()
                || !report.with(Outcome.RECOVERED).isEmpty();
    }

    List<Row> rows() {
        List<String> forks = Stream.of(NoteTopic.UNSUPERVISED, NoteTopic.FORKS)
                .flatMap(topic -> report.notes(topic).stream())
                .toList();
        return List.of(
                Row.of("Outcome", counts()),
                named("Recovered", Outcome.RECOVERED),
                named("Flaky", Outcome.FLAKY),
                Row.capped("Forks", forks, MOST_NAMED, whereIsTheRest),
                Row.of("Slowest", slowest()),
                Row.of("Timings", untimed()));
    }

    private String counts() {
        return Stream.of(Outcome.values())
                .filter(outcome -> !report.with(outcome).isEmpty())
                .map(outcome -> report.with(outcome).size() + " " + outcome.words())
                .collect(Collectors.joining(", "));
    }

    Row named(String label, Outcome outcome) {
        List<String> lines = report.with(outcome).stream()
                .map(test -> test.key().name() + " ("
                        + Words.shorten(test.result().orElseThrow().detail(), MOST_DETAIL) + ")")
                .toList();
        return Row.capped(label, lines, MOST_NAMED, whereIsTheRest);
    }

    private String slowest() {
        List<String> slowest = report.tests().stream()
                .filter(test -> test.millis() > 0)
                .sorted(Comparator.comparingLong(ReportedClass::millis).reversed())
                .limit(SLOWEST)
                .map(test -> ClassNames.simple(test.key().name()) + " " + Words.duration(test.millis()))
                .toList();
        return slowest.size() < 2 ? "" : String.join(", ", slowest);
    }

    private String untimed() {
        long count = report.tests().stream()
                .filter(test -> test.isSkipped() && test.earlierMillis().isEmpty())
                .count();
        return count == 0
                ? ""
                : "No time is stored for " + Words.count(count, "skipped class")
                        + ". To estimate the saving, add -Dscope.updateTimings to a full run.";
    }
}
