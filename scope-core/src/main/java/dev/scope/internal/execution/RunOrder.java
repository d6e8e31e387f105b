package dev.scope.internal.execution;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.execution.timing.Timing;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Rule;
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
    private static final long SLOW_MILLIS = 1_000;

    private RunOrder() {}

    /** How Surefire works through the classes. */
    public enum Schedule {
        ONE_FORK,
        /** One fork, with {@code skipAfterFailureCount}. */
        UNTIL_FAILURE,
        SEVERAL_FORKS
    }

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
            Schedule schedule) {
        Function<String, Optional<Timing>> timing = timingIn(timings, decision);
        // A slow class that starts a JVM can slow the classes after it, and one fork gains no time by moving it.
        Set<String> changed = decision.decidedBy(Rule.CHANGED).stream()
                .filter(name -> schedule != Schedule.ONE_FORK
                        || timing.apply(name).map(Timing::millis).orElse(0L) < SLOW_MILLIS)
                .collect(toSet());
        long typical = Timings.typicalMillis(classes.stream().flatMap(timing.andThen(Optional::stream)));
        Comparator<String> order = byFailure(decision, timings)
                .thenComparing(name -> !changed.contains(name))
                .thenComparing(name -> !recorded.contains(name))
                .thenComparingLong(name -> schedule == Schedule.SEVERAL_FORKS || recorded.contains(name)
                        ? -timing.apply(name).map(Timing::millis).orElse(typical)
                        : 0);
        return classes.stream().sorted(order).toList();
    }

    /**
     * Moves only the classes that failed last time. This is the order for a JVM whose coverage is measured, as what a
     * class covers can depend on the state that earlier classes left.
     */
    public static List<String> failedFirst(List<String> classes, ExecutionDecision decision, Timings timings) {
        return classes.stream().sorted(byFailure(decision, timings)).toList();
    }

    private static Comparator<String> byFailure(ExecutionDecision decision, Timings timings) {
        Set<String> failed = Set.copyOf(decision.decidedBy(Rule.FAILED_BEFORE));
        Function<String, Optional<Timing>> timing = timingIn(timings, decision);
        return Comparator.comparing(name -> !failed.contains(name)
                && !timing.apply(name).map(Timing::failed).orElse(false));
    }

    private static Function<String, Optional<Timing>> timingIn(Timings timings, ExecutionDecision decision) {
        return name -> timings.of(decision.execution().id().key(name));
    }
}
