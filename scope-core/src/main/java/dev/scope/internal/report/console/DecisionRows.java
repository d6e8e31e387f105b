package dev.scope.internal.report.console;

import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.NoteTopic;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Builds the summary rows that say what was decided, which builds, explanations and {@code scope:jobs} share. */
record DecisionRows(BuildReport report, String whereIsTheRest) {
    static final int MOST_NAMED = 5;

    /** Returns the headline, such as "Scope ran 14 of 212 test classes" for the verb "ran". */
    String headline(String verb) {
        String total = Words.count(report.tests().size(), "test class");
        long running = report.tests().stream().filter(ReportedClass::runs).count();
        String shard = report.provenance()
                .shardSignature()
                .map(signature -> " in shard " + signature.shard())
                .orElse("");
        boolean stopped = !report.notes(NoteTopic.FAILED_GOALS).isEmpty();
        if (stopped && report.tests().isEmpty()) {
            return "Scope " + verb + " no test class before the build stopped";
        } else if (stopped) {
            return "Scope " + verb + " " + running + " of " + total + shard + " before the build stopped"
                    + (report.mode().full()
                            ? ", in a full run: " + report.mode().reason()
                            : "");
        } else if (!report.mode().full()) {
            return "Scope " + verb + " " + running + " of " + total + shard;
        } else if (running < report.tests().size()) {
            String reason = report.mode().reason();
            boolean isPart =
                    report.tests().stream().anyMatch(test -> test.reason().rule() == Rule.OTHER_SHARD);
            return "Scope " + verb + " " + running + " of " + total + shard
                    + (isPart ? " of a full run: " + reason : ": " + reason + ", but the others have already passed");
        }
        return "Scope " + verb + (running > 1 ? " all " : " ") + total + shard + ": "
                + report.mode().reason();
    }

    boolean isWarning() {
        return report.mode().unexpected() || !report.notes(NoteTopic.WARNINGS).isEmpty();
    }

    Row base() {
        return Row.of(
                "Base",
                report.provenance()
                        .base()
                        .map(base -> base.describe() + ", "
                                + Words.count(report.changes().size(), "changed file"))
                        .orElse(""));
    }

    List<Row> fallback(int most) {
        return List.of(
                Row.capped("Paths", report.mode().paths(), most, whereIsTheRest),
                Row.of("Remedy", report.mode().remedy()));
    }

    Row countsByReason(String label, boolean running) {
        if (report.mode().full() && (running || report.tests().stream().noneMatch(ReportedClass::isSkipped))) {
            return Row.of(label, "");
        }
        Map<String, Long> counts = report.tests().stream()
                .filter(test -> test.runs() == running)
                .collect(
                        Collectors.groupingBy(test -> test.reason().countLabel(), TreeMap::new, Collectors.counting()));
        List<String> parts = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(count -> count.getValue() + " " + count.getKey())
                .toList();
        return Row.of(label, Words.list(parts, 2 * MOST_NAMED));
    }

    List<Row> footprints() {
        List<String> changes = report.selections().stream()
                .filter(change -> change.getValue().get(0).reason().rule() == Rule.FOOTPRINT_CHANGED)
                .map(change ->
                        change.getKey() + " (" + Words.count(change.getValue().size(), "class") + ")")
                .toList();
        return List.of(
                Row.of("Ran for", Words.list(changes, MOST_NAMED)),
                Row.capped("Accepted", report.notes(NoteTopic.TOLERATED), MOST_NAMED, whereIsTheRest),
                new Row("Recorded", report.notes(NoteTopic.RECORDED)),
                Row.capped("Open", report.notes(NoteTopic.OPEN), MOST_NAMED, whereIsTheRest));
    }

    /** Returns the rows that say what the reader must know to trust the result, and what would improve it. */
    List<Row> caveats() {
        List<String> partial = report.partialBecause();
        return List.of(
                Row.capped("Whole", report.notes(NoteTopic.WHOLE), MOST_NAMED, whereIsTheRest),
                Row.of("Partial", partial.isEmpty() ? "" : "This run is partial: " + String.join(", ", partial)),
                new Row("Coverage", coverage()),
                Row.capped("Warning", report.notes(NoteTopic.WARNINGS), MOST_NAMED, whereIsTheRest),
                new Row("Hint", report.notes(NoteTopic.HINTS)));
    }

    private List<String> coverage() {
        List<String> lines = new ArrayList<>();
        long carried =
                report.tests().stream().filter(ReportedClass::coverageCarried).count();
        if (carried > 0) {
            long measured = report.tests().stream().filter(ReportedClass::runs).count();
            lines.add("Measured for " + Words.count(measured, "test class") + ", and carried over for " + carried
                    + " that " + (carried == 1 ? "was" : "were") + " skipped");
        }
        List<String> partlyCovered = report.notes(NoteTopic.PARTLY_COVERED);
        if (!partlyCovered.isEmpty()) {
            lines.add("Test coverage is partial in " + Words.list(partlyCovered, MOST_NAMED));
        }
        return lines;
    }
}
