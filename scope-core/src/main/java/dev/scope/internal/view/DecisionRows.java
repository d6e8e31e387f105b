package dev.scope.internal.view;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.text.Words;
import dev.scope.internal.view.Summary.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of a summary that a build and an explanation share. */
record DecisionRows(Decision decision) {
    static final int MOST = 5;

    /** "Scope ran 14 of 212 test classes", for the verb "ran". */
    String headline(String verb) {
        List<Verdict> verdicts = decision.verdicts();
        String total = Words.count(verdicts.size(), "test class");
        long running = verdicts.stream().filter(Verdict::runs).count();
        return decision.impact()
                .fallback()
                .map(fallback -> "Scope " + verb + (running > 1 ? " all " : " ") + total + ": " + fallback.reason())
                .orElse("Scope " + verb + " " + running + " of " + total);
    }

    boolean isWarning() {
        return decision.impact().fallback().filter(Fallback::isWarning).isPresent()
                || !decision.warnings().isEmpty();
    }

    Row base() {
        Impact impact = decision.impact();
        return Row.of(
                "Base",
                impact.base()
                        .map(base -> base.describe() + ", "
                                + Words.count(impact.paths().size(), "changed file"))
                        .orElse(""));
    }

    List<Row> fallback(int most, String whereIsTheRest) {
        return decision.impact()
                .fallback()
                .map(fallback -> List.of(
                        new Row("Paths", capped(fallback.paths(), most, whereIsTheRest)),
                        Row.of("Remedy", fallback.remedy())))
                .orElse(List.of());
    }

    Row tally(String label, boolean running) {
        if (decision.impact().fallback().isPresent()) {
            return Row.of(label, "");
        }
        Map<String, Long> counts = decision.verdicts().stream()
                .filter(verdict -> verdict.runs() == running)
                .map(Verdict::reason)
                .collect(Collectors.groupingBy(Reason::tally, TreeMap::new, Collectors.counting()));
        List<String> parts = counts.entrySet().stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(count -> count.getValue() + " " + count.getKey())
                .toList();
        return Row.of(label, Words.list(parts, 2 * MOST));
    }

    /** What the reader must know to trust the result, and what would improve it. */
    List<Row> caveats() {
        List<String> partlyCovered = decision.partlyCovered();
        Stream<String> indivisible = decision.executions().stream()
                .filter(decided -> decision.impact().fallback().isEmpty())
                .flatMap(decided -> decided.execution().indivisible().stream()
                        .map(why -> decided.execution().name() + " of "
                                + decided.execution().module() + (decided.whole() ? " runs whole" : " is skipped whole")
                                + ": " + why));
        return List.of(
                new Row("Whole", capped(indivisible.toList(), MOST, "")),
                Row.of(
                        "Partial",
                        decision.partialBecause().isEmpty()
                                ? ""
                                : "This run is partial: " + String.join(", ", decision.partialBecause())),
                Row.of(
                        "Coverage",
                        partlyCovered.isEmpty()
                                ? ""
                                : "Test coverage is partial in " + Words.list(partlyCovered, MOST)),
                new Row("Warning", capped(decision.warnings(), MOST, "")),
                new Row("Hint", Hints.of(decision)));
    }

    static List<String> capped(List<String> lines, int most, String whereIsTheRest) {
        if (lines.size() <= most) {
            return lines;
        }
        List<String> shown = new ArrayList<>(lines.subList(0, most));
        shown.add("and " + (lines.size() - most) + " more" + whereIsTheRest);
        return shown;
    }
}
