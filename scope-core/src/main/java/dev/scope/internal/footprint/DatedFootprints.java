package dev.scope.internal.footprint;

import static java.util.stream.Collectors.toSet;

import com.google.gson.JsonObject;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.json.JsonFields;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The content of a file of footprints.
 *
 * @param dates when each class last gained or lost its footprint, in milliseconds since the epoch. They tell which of
 *     two files is right about a class
 */
record DatedFootprints(FootprintSet footprints, Map<String, Long> dates) {
    private static final String DATES = "dates";

    static DatedFootprints empty(ExecutionId execution) {
        return new DatedFootprints(FootprintSet.empty(execution), Map.of());
    }

    static DatedFootprints read(JsonFields json) {
        Map<String, Long> dates = new HashMap<>();
        if (json.has(DATES)) {
            JsonFields byClass = json.object(DATES);
            byClass.json().keySet().forEach(name -> dates.put(name, byClass.count(name)));
        }
        return new DatedFootprints(FootprintsJson.read(json), dates);
    }

    JsonObject json() {
        JsonObject byClass = new JsonObject();
        new TreeMap<>(dates).forEach(byClass::addProperty);
        JsonObject json = FootprintsJson.of(footprints);
        json.add(DATES, byClass);
        return json;
    }

    /**
     * Returns when a class last gained or lost its footprint. A footprint without a date gives 0, and a class that this
     * file does not name gives -1.
     */
    long dateOf(String name) {
        return dates.getOrDefault(name, footprints.byClass().containsKey(name) ? 0L : -1L);
    }

    /**
     * Returns this file with an update applied. The date of a class always increases, even if the last one came from a
     * machine whose clock is ahead.
     */
    DatedFootprints after(FootprintUpdate update, long now) {
        FootprintSet updated = update.applyTo(footprints);
        Map<String, Long> all = new HashMap<>(dates);
        Stream.of(
                        update.added().byClass().keySet().stream(),
                        update.notPassed().stream(),
                        footprints.byClass().keySet().stream()
                                .filter(name -> !updated.byClass().containsKey(name)))
                .flatMap(names -> names)
                .forEach(name -> all.put(name, Math.max(now, dateOf(name) + 1)));
        return new DatedFootprints(updated, all);
    }

    /** Returns the classes about which this file is newer than the other. */
    Set<String> newerThan(DatedFootprints other) {
        return Stream.concat(dates.keySet().stream(), footprints.byClass().keySet().stream())
                .filter(name -> dateOf(name) > other.dateOf(name))
                .collect(toSet());
    }

    /** Returns this file with what the other says about some classes, which may be that they have no footprint. */
    DatedFootprints withSomeOf(DatedFootprints other, Set<String> chosen) {
        Map<String, Footprint> byClass = new HashMap<>(footprints.byClass());
        Map<String, Long> all = new HashMap<>(dates);
        for (String name : chosen) {
            byClass.compute(name, (same, own) -> other.footprints.byClass().get(name));
            all.put(name, other.dateOf(name));
        }
        return new DatedFootprints(new FootprintSet(footprints.execution(), byClass), all);
    }
}
