package dev.scope.internal.execution.timing;

import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.project.reactor.ModuleClass;
import dev.scope.internal.selection.shard.ExpectedTimes;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * The timings of some classes and goals.
 *
 * @param byGoal the milliseconds of the goals other than those that run the classes
 */
public record Timings(Map<ClassKey, Timing> byClass, Map<GoalKey, Long> byGoal) {
    public static final Timings NONE = new Timings(Map.of());

    private static final long GUESS_MILLIS = 1_000;

    public Timings {
        byClass = Collections.unmodifiableMap(new TreeMap<>(byClass));
        byGoal = Collections.unmodifiableMap(new TreeMap<>(byGoal));
    }

    public Timings(Map<ClassKey, Timing> byClass) {
        this(byClass, Map.of());
    }

    public Optional<Timing> of(ClassKey key) {
        return Optional.ofNullable(byClass.get(key));
    }

    /** Returns the time to expect of a class that was never timed: the mean of those that were, or else one second. */
    public long typicalMillis() {
        return typicalMillis(byClass.values().stream());
    }

    public static long typicalMillis(Stream<Timing> timed) {
        return Math.round(timed.mapToLong(Timing::millis)
                .filter(millis -> millis > 0)
                .average()
                .orElse(GUESS_MILLIS));
    }

    /**
     * Returns these timings overlaid with newer ones. A class that failed keeps its earlier time, since a failure can
     * cut a run short or drag it out.
     */
    public Timings updatedWith(Timings newer) {
        Map<ClassKey, Timing> all = new TreeMap<>(byClass);
        newer.byClass.forEach((key, timing) -> all.merge(
                key, timing, (old, now) -> now.failed() ? new Timing(old.millis(), true, old.fullRunMillis()) : now));
        Map<GoalKey, Long> goals = new TreeMap<>(byGoal);
        goals.putAll(newer.byGoal);
        return new Timings(all, goals);
    }

    public Timings retaining(Predicate<ClassKey> wanted) {
        Map<ClassKey, Timing> kept = new TreeMap<>(byClass);
        kept.keySet().removeIf(wanted.negate());
        return new Timings(kept, byGoal);
    }

    /** Sums each class's time over the executions of its module. */
    public ExpectedTimes expected() {
        return expected(Timing::millis);
    }

    /** Sums the times that the classes have in a full run. */
    public ExpectedTimes expectedInAFullRun() {
        return expected(Timing::fullRunMillis);
    }

    private ExpectedTimes expected(ToLongFunction<Timing> time) {
        Map<ModuleClass, Long> sums = new HashMap<>();
        byClass.forEach((key, timing) ->
                sums.merge(new ModuleClass(key.module(), key.name()), time.applyAsLong(timing), Long::sum));
        return new ExpectedTimes(sums, typicalMillis());
    }
}
