package dev.scope.internal.run;

import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.timing.ClassKey;
import dev.scope.internal.timing.Timing;
import dev.scope.internal.timing.Timings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * All that a build decided and ran.
 *
 * @param earlier the timings that were known when it started
 */
public record Outcome(Decision decision, List<ExecutionOutcome> executions, Timings earlier) {

    public Map<ClassKey, ClassOutcome> classes() {
        Map<ClassKey, ClassOutcome> classes = new TreeMap<>();
        for (ExecutionOutcome ran : executions) {
            ran.books()
                    .classes()
                    .forEach(outcome ->
                            classes.put(new ClassKey(ran.module(), ran.execution(), outcome.name()), outcome));
        }
        return classes;
    }

    /** The timings of this run alone. */
    public Timings timings() {
        Map<ClassKey, Timing> timings = new TreeMap<>();
        classes().forEach((key, outcome) -> {
            if (outcome.status() != Status.NOT_RUN) {
                timings.put(key, new Timing(outcome.millis(), outcome.status() == Status.FAILED));
            }
        });
        return new Timings(timings);
    }

    /** Stored timings with this run merged in, and without the classes that an execution no longer has. */
    public Timings mergedInto(Timings stored) {
        Map<List<String>, Set<String>> candidates = new HashMap<>();
        if (decision.partialBecause().isEmpty()) {
            decision.executions().stream()
                    .map(ExecutionDecision::execution)
                    .filter(execution -> execution.indivisible().isEmpty())
                    .forEach(execution -> candidates.put(
                            List.of(execution.module(), execution.name()), Set.copyOf(execution.candidates())));
        }
        return stored.retaining(key -> candidates
                        .getOrDefault(List.of(key.module(), key.execution()), Set.of(key.name()))
                        .contains(key.name()))
                .updatedWith(timings());
    }

    /** The skipped classes. */
    public List<ClassKey> skipped() {
        return decision.executions().stream()
                .flatMap(decided -> decided.verdicts().stream()
                        .filter(verdict -> !verdict.runs())
                        .map(verdict -> new ClassKey(
                                decided.execution().module(),
                                decided.execution().name(),
                                verdict.testClass())))
                .toList();
    }

    /** What the skipped classes took when they were last timed. Those never timed count as nothing. */
    public long estimatedSaving() {
        return skipped().stream()
                .flatMap(key -> earlier.of(key).stream())
                .mapToLong(Timing::millis)
                .sum();
    }
}
