package dev.scope.internal.footprint;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.ChangeContext;
import dev.scope.internal.selection.LocalRuns;
import java.io.IOException;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * The footprints that builds with {@code scope.local} recorded for one execution. A class has one for each state of the
 * checkout in which it ran, so that another branch finds its own again. A class that has a date and no footprint under
 * its plain name did not pass when it last ran.
 */
public final class LocalFootprints {
    private static final int MOST_FOR_A_CLASS = 20;
    private static final long KEPT_MILLIS = Duration.ofDays(90).toMillis();
    private static final String SEPARATOR = ";";

    private final DatedFootprints stored;

    /**
     * The footprint of each class that a build goes by, and what the earlier builds found.
     *
     * @param footprints for each class one that holds, if any does
     */
    public record Choice(FootprintSet footprints, LocalRuns runs) {}

    /**
     * What one build adds.
     *
     * @param checkout the state of the checkout. A footprint replaces the one that its class had in the same state
     * @param passedByClass for each class that ran, whether it passed at the first try
     */
    public record Run(
            CheckoutState checkout,
            FootprintSet recorded,
            Function<String, ChangeContext> contexts,
            Map<String, Boolean> passedByClass) {}

    /** The name under which one footprint of a class is stored. */
    private record Key(String testClass, String checkout, ChangeContext context) {
        static Optional<Key> parse(String name) {
            String[] parts = name.split(SEPARATOR, -1);
            return parts.length == 4
                    ? Optional.of(new Key(parts[0], parts[1], new ChangeContext(parts[2], parts[3])))
                    : Optional.empty();
        }

        String name() {
            return String.join(SEPARATOR, testClass, checkout, context.forcing(), context.all());
        }
    }

    LocalFootprints(DatedFootprints stored) {
        this.stored = stored;
    }

    public static LocalFootprints read(FootprintStore store, ExecutionId execution) {
        return new LocalFootprints(store.readDated(execution));
    }

    public static Optional<String> anyFailureIn(FootprintStore store) {
        return store.allDated()
                .flatMap(dated -> new LocalFootprints(dated).failed().stream())
                .findFirst();
    }

    public void writeTo(FootprintStore store) throws IOException {
        store.write(stored);
    }

    public Set<String> failed() {
        return stored.dates().keySet().stream()
                .filter(name -> !name.contains(SEPARATOR))
                .collect(toSet());
    }

    /** Returns the keys of each class, the newest first. */
    private Map<String, List<Key>> keysByClass() {
        return stored.footprints().byClass().keySet().stream()
                .sorted(Comparator.comparingLong(stored::dateOf).reversed())
                .flatMap(name -> Key.parse(name).stream())
                .collect(groupingBy(Key::testClass));
    }

    private Footprint footprintOf(Key key) {
        return Objects.requireNonNull(stored.footprints().byClass().get(key.name()));
    }

    /**
     * Chooses a footprint for each class, from these and those of the main branch. One that was recorded with other
     * {@linkplain ChangeContext#forcing forcing changes} is of no use, as the class may have passed only because of
     * those.
     */
    public Choice choose(FootprintSet ofMain, Function<String, ChangeContext> contexts, Predicate<Footprint> holds) {
        Map<String, Footprint> chosen = new HashMap<>(ofMain.byClass());
        Set<String> passed = new HashSet<>();
        Set<String> passedWithAll = new HashSet<>();
        keysByClass().forEach((name, keys) -> {
            ChangeContext now = contexts.apply(name);
            List<Key> usable = keys.stream()
                    .filter(key -> key.context().forcing().equals(now.forcing()))
                    .sorted(Comparator.comparing(key -> !key.context().equals(now)))
                    .toList();
            Optional<Key> holding =
                    usable.stream().filter(key -> holds.test(footprintOf(key))).findFirst();
            if (holding.isPresent()) {
                chosen.put(name, footprintOf(holding.get()));
                passed.add(name);
                holding.filter(key -> key.context().equals(now)).ifPresent(any -> passedWithAll.add(name));
            } else if (!usable.isEmpty()
                    && Optional.ofNullable(chosen.get(name)).filter(holds).isEmpty()) {
                chosen.put(name, footprintOf(usable.get(0)));
            }
        });
        return new Choice(
                new FootprintSet(ofMain.execution(), chosen), new LocalRuns(true, failed(), passed, passedWithAll));
    }

    /** Returns these footprints with those of a build, and without the oldest. */
    public LocalFootprints after(Run run, long now) {
        String checkout = run.checkout().commit() + (run.checkout().isClean() ? "" : "+");
        Map<String, Footprint> footprints = new HashMap<>();
        Map<String, Long> dates = new HashMap<>();
        keysByClass()
                .forEach((name, keys) -> keys.stream()
                        .filter(key -> !key.checkout().equals(checkout)
                                || !run.recorded().byClass().containsKey(name))
                        .filter(key -> stored.dateOf(key.name()) > now - KEPT_MILLIS)
                        .limit(MOST_FOR_A_CLASS - 1)
                        .forEach(key -> {
                            footprints.put(key.name(), footprintOf(key));
                            dates.put(key.name(), stored.dateOf(key.name()));
                        }));
        run.recorded().byClass().forEach((name, footprint) -> {
            String key = new Key(name, checkout, run.contexts().apply(name)).name();
            footprints.put(key, footprint);
            dates.put(key, now);
        });
        failed().stream()
                .filter(name -> !run.passedByClass().containsKey(name) && stored.dateOf(name) > now - KEPT_MILLIS)
                .forEach(name -> dates.put(name, stored.dateOf(name)));
        run.passedByClass().forEach((name, passed) -> {
            if (!passed) {
                dates.put(name, now);
            }
        });
        return new LocalFootprints(
                new DatedFootprints(new FootprintSet(run.recorded().execution(), footprints), dates));
    }
}
