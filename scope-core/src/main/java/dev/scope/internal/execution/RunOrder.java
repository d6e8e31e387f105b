package dev.scope.internal.execution;

import dev.scope.internal.execution.timing.Timing;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.TestExecution;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Orders test classes so that those most likely to fail run first. With several forks, long classes come before short
 * ones, so that none is left to run alone at the end.
 */
public final class RunOrder {
    private RunOrder() {}

    /**
     * Returns the classes in the order to run them. Classes that rank alike keep their given order.
     *
     * @param recorded the classes that get a new footprint. They come early, the longest first, because the work of
     *     earlier classes in a JVM is attributed to later ones
     */
    public static List<String> of(
            List<String> classes,
            ExecutionDecision decision,
            Timings timings,
            Set<String> recorded,
            boolean severalForks) {
        TestExecution execution = decision.execution();
        Function<String, Optional<Timing>> timing =
                name -> timings.of(execution.id().key(name));
        Set<String> changed = Set.copyOf(decision.decidedBy(Rule.CHANGED));
        Set<String> failed = Set.copyOf(decision.decidedBy(Rule.FAILED_BEFORE));
        long typical = Timings.typicalMillis(classes.stream().flatMap(timing.andThen(Optional::stream)));
        Comparator<String> order = Comparator.<String, Boolean>comparing(name -> !failed.contains(name)
                        && !timing.apply(name).map(Timing::failed).orElse(false))
                .thenComparing(name -> !changed.contains(name))
                .thenComparing(name -> !recorded.contains(name))
                .thenComparingLong(name -> severalForks || recorded.contains(name)
                        ? -timing.apply(name).map(Timing::millis).orElse(typical)
                        : 0);
        return classes.stream().sorted(order).toList();
    }
}
