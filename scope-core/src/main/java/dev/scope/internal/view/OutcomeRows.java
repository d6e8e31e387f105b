package dev.scope.internal.view;

import dev.scope.internal.account.Account;
import dev.scope.internal.account.Entry;
import dev.scope.internal.account.Topic;
import dev.scope.internal.code.ClassNames;
import dev.scope.internal.run.Status;
import dev.scope.internal.text.Words;
import dev.scope.internal.view.Summary.Row;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of a summary that tell how the tests went, worst first. */
record OutcomeRows(Account account, String whereIsTheRest) {
    private static final int MOST_NAMED = 10;
    private static final int SLOWEST = 3;
    private static final int MOST_DETAIL = 160;

    String saving() {
        long millis = account.estimatedSaving();
        return millis == 0 ? "" : ", saving an estimated " + Words.duration(millis);
    }

    boolean isWarning() {
        return !account.provenance().passed()
                || !account.notes(Topic.FORKS).isEmpty()
                || Stream.of(Status.FAILED, Status.NOT_RUN, Status.RECOVERED)
                        .anyMatch(status -> !account.with(status).isEmpty());
    }

    List<Row> rows() {
        List<String> forks = Stream.of(Topic.UNSUPERVISED, Topic.FORKS)
                .flatMap(topic -> account.notes(topic).stream())
                .toList();
        return List.of(
                Row.of("Outcome", counts()),
                Row.of("Build", account.provenance().passed() ? "" : "failed"),
                named("Failed", Status.FAILED),
                named("Not run", Status.NOT_RUN),
                named("Recovered", Status.RECOVERED),
                named("Flaky", Status.FLAKY),
                Row.capped("Forks", forks, MOST_NAMED, whereIsTheRest),
                Row.of("Slowest", slowest()),
                Row.of("Timings", untimed()));
    }

    private String counts() {
        return Stream.of(Status.values())
                .filter(status -> !account.with(status).isEmpty())
                .map(status -> account.with(status).size() + " " + status.words())
                .collect(Collectors.joining(", "));
    }

    private Row named(String label, Status status) {
        List<String> lines = account.with(status).stream()
                .map(test -> test.key().name() + " ("
                        + Words.shorten(test.result().orElseThrow().detail(), MOST_DETAIL) + ")")
                .toList();
        return Row.capped(label, lines, MOST_NAMED, whereIsTheRest);
    }

    private String slowest() {
        List<String> slowest = account.tests().stream()
                .filter(test -> test.millis() > 0)
                .sorted(Comparator.comparingLong(Entry::millis).reversed())
                .limit(SLOWEST)
                .map(test -> ClassNames.simple(test.key().name()) + " " + Words.duration(test.millis()))
                .toList();
        return slowest.size() < 2 ? "" : String.join(", ", slowest);
    }

    private String untimed() {
        long count = account.tests().stream()
                .filter(test -> test.isSkipped() && test.earlierMillis().isEmpty())
                .count();
        return count == 0
                ? ""
                : "None for " + Words.count(count, "skipped class")
                        + ". To estimate the saving, add -Dscope.updateTimings to a full run.";
    }
}
