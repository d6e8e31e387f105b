package dev.scope.internal.footprint;

import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The footprints of one execution.
 *
 * @param byClass by binary name
 */
public record FootprintSet(String module, String execution, Map<String, Footprint> byClass) {
    /** Keeps the wanted ones, and adds or replaces the newer. */
    public FootprintSet updated(Predicate<String> kept, Map<String, Footprint> newer) {
        Map<String, Footprint> all = new TreeMap<>(byClass);
        all.keySet().removeIf(kept.negate());
        all.putAll(newer);
        return new FootprintSet(module, execution, all);
    }
}
