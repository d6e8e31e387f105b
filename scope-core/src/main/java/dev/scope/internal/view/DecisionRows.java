package dev.scope.internal.view;

import dev.scope.internal.account.Account;
import dev.scope.internal.account.Entry;
import dev.scope.internal.account.Topic;
import dev.scope.internal.text.Words;
import dev.scope.internal.view.Summary.Row;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The parts of a summary that a build and an explanation share. */
record DecisionRows(Account account, String whereIsTheRest) {
    static final int MOST = 5;

    /** "Scope ran 14 of 212 test classes", for the verb "ran". */
    String headline(String verb) {
        String total = Words.count(account.tests().size(), "test class");
        long running = account.tests().stream().filter(Entry::runs).count();
        String shard = account.provenance()
                .stamp()
                .map(stamp -> " in shard " + stamp.shard())
                .orElse("");
        if (!account.mode().full()) {
            return "Scope " + verb + " " + running + " of " + total + shard;
        } else if (running < account.tests().size()) {
            return "Scope " + verb + " " + running + " of " + total + shard + " of a full run: "
                    + account.mode().reason();
        }
        return "Scope " + verb + (running > 1 ? " all " : " ") + total + shard + ": "
                + account.mode().reason();
    }

    boolean isWarning() {
        return account.mode().amiss() || !account.notes(Topic.WARNINGS).isEmpty();
    }

    Row base() {
        return Row.of(
                "Base",
                account.provenance()
                        .base()
                        .map(base -> base.describe() + ", "
                                + Words.count(account.changes().size(), "changed file"))
                        .orElse(""));
    }

    List<Row> fallback(int most) {
        return List.of(
                Row.capped("Paths", account.mode().paths(), most, whereIsTheRest),
                Row.of("Remedy", account.mode().remedy()));
    }

    Row tally(String label, boolean running) {
        if (account.mode().full() && (running || account.tests().stream().noneMatch(Entry::isSkipped))) {
            return Row.of(label, "");
        }
        Map<String, Long> counts = account.tests().stream()
                .filter(test -> test.runs() == running)
                .collect(Collectors.groupingBy(test -> test.reason().tally(), TreeMap::new, Collectors.counting()));
        List<String> parts = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(count -> count.getValue() + " " + count.getKey())
                .toList();
        return Row.of(label, Words.list(parts, 2 * MOST));
    }

    List<Row> footprints() {
        List<String> causes = account.invalidations().stream()
                .map(cause -> cause.getKey() + " (" + cause.getValue().size() + ")")
                .toList();
        return List.of(
                Row.of("Causes", Words.list(causes, MOST)),
                new Row("Recorded", account.notes(Topic.RECORDED)),
                Row.capped("Open", account.notes(Topic.OPEN), MOST, whereIsTheRest));
    }

    /** What the reader must know to trust the result, and what would improve it. */
    List<Row> caveats() {
        List<String> partial = account.partialBecause();
        List<String> partlyCovered = account.notes(Topic.PARTLY_COVERED);
        return List.of(
                Row.capped("Whole", account.notes(Topic.WHOLE), MOST, whereIsTheRest),
                Row.of("Partial", partial.isEmpty() ? "" : "This run is partial: " + String.join(", ", partial)),
                Row.of(
                        "Coverage",
                        partlyCovered.isEmpty()
                                ? ""
                                : "Test coverage is partial in " + Words.list(partlyCovered, MOST)),
                Row.capped("Warning", account.notes(Topic.WARNINGS), MOST, whereIsTheRest),
                new Row("Hint", account.notes(Topic.HINTS)));
    }
}
