package dev.scope.internal.account;

import dev.scope.internal.run.ExecutionOutcome;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.text.Words;
import dev.scope.internal.timing.ClassKey;
import dev.scope.internal.timing.Timing;
import dev.scope.internal.timing.Timings;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** Draws up the account of one build. */
public final class Accounts {
    private static final int MOST_MESSAGE = 160;

    private Accounts() {}

    /** For a decision that nothing was run for. */
    public static Account of(Decision decision) {
        Provenance provenance =
                new Provenance(decision.impact().base(), Optional.empty(), Optional.empty(), true, Optional.empty());
        return of(decision, List.of(), Timings.NONE, provenance);
    }

    /** Takes the timings that were known when the build started. */
    public static Account of(
            Decision decision, List<ExecutionOutcome> outcomes, Timings earlier, Provenance provenance) {
        Impact impact = decision.impact();
        return new Account(
                Mode.of(impact),
                provenance,
                new Selections(decision).changes(),
                JobVerdict.allOf(impact),
                entries(decision, outcomes, earlier),
                List.of(),
                notes(decision, outcomes));
    }

    private static List<Entry> entries(Decision decision, List<ExecutionOutcome> outcomes, Timings earlier) {
        Map<ClassKey, Result> results = new TreeMap<>();
        for (ExecutionOutcome ran : outcomes) {
            ran.books()
                    .classes()
                    .forEach(one ->
                            results.put(new ClassKey(ran.module(), ran.execution(), one.name()), Result.of(one)));
        }
        List<Entry> entries = new ArrayList<>();
        for (ExecutionDecision decided : decision.executions()) {
            for (Verdict verdict : decided.verdicts()) {
                ClassKey key = decided.execution().key(verdict.testClass());
                entries.add(new Entry(
                        key,
                        verdict.reason(),
                        verdict.groups(),
                        earlier.of(key).map(Timing::millis),
                        Optional.ofNullable(results.remove(key))));
            }
        }
        results.forEach((key, result) ->
                entries.add(new Entry(key, Reason.IN_A_SUITE, List.of(), Optional.empty(), Optional.of(result))));
        return entries;
    }

    private static Map<Topic, List<String>> notes(Decision decision, List<ExecutionOutcome> outcomes) {
        Map<Topic, List<String>> notes = new EnumMap<>(Topic.class);
        notes.put(Topic.PARTIAL, decision.partialBecause());
        notes.put(Topic.PARTLY_COVERED, decision.partlyCovered());
        notes.put(
                Topic.FORKS,
                about(
                        outcomes,
                        ran -> Stream.concat(
                                ran.notes().stream(),
                                ran.books().strays().stream()
                                        .map(stray -> "failed outside any class: "
                                                + Words.shorten(stray.message(), MOST_MESSAGE)))));
        notes.put(
                Topic.UNSUPERVISED,
                about(
                        outcomes,
                        ran ->
                                ran
                                        .unsupervised()
                                        .map(why -> "not supervised, so nothing is rerun or timed: " + why)
                                        .stream()));
        notes.put(Topic.WHOLE, decision.impact().fallback().isPresent() ? List.of() : indivisible(decision));
        notes.put(Topic.WARNINGS, decision.warnings());
        notes.put(Topic.HINTS, Hints.of(decision));
        notes.values().removeIf(List::isEmpty);
        return notes;
    }

    private static List<String> about(
            List<ExecutionOutcome> outcomes, Function<ExecutionOutcome, Stream<String>> notes) {
        return outcomes.stream()
                .flatMap(ran -> notes.apply(ran).map(note -> ran.execution() + " of " + ran.module() + ": " + note))
                .toList();
    }

    private static List<String> indivisible(Decision decision) {
        return decision.executions().stream()
                .flatMap(decided -> decided.execution().indivisible().stream()
                        .map(why -> decided.execution().name() + " of "
                                + decided.execution().module() + (decided.whole() ? " runs whole" : " is skipped whole")
                                + ": " + why))
                .toList();
    }
}
