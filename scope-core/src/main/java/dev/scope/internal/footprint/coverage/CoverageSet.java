package dev.scope.internal.footprint.coverage;

import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.text.Ranges;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The coverage of the test classes of one execution. */
public final class CoverageSet {
    private final ExecutionId execution;
    private final List<ProbeLayout> layouts;
    private final Map<String, ClassCoverage> byClass;

    /** Creates a set whose probes are numbered consecutively through the layouts, in their order. */
    CoverageSet(ExecutionId execution, List<ProbeLayout> layouts, Map<String, ClassCoverage> byClass) {
        this.execution = execution;
        this.layouts = layouts;
        this.byClass = byClass;
    }

    public static CoverageSet empty(ExecutionId execution) {
        return new CoverageSet(execution, List.of(), Map.of());
    }

    public ExecutionId execution() {
        return execution;
    }

    List<ProbeLayout> layouts() {
        return layouts;
    }

    public Map<String, ClassCoverage> byClass() {
        return byClass;
    }

    /**
     * Returns the newer coverage, and that of the other classes which are kept. It has only the layouts that those
     * need.
     */
    CoverageSet updatedWith(CoverageSet newer, Predicate<String> kept) {
        return join(newer, name -> true, kept);
    }

    /** Returns this set with what the other has for some classes, which may be nothing. */
    public CoverageSet withSomeOf(CoverageSet other, Predicate<String> chosen) {
        return join(other, chosen, chosen.negate());
    }

    private CoverageSet join(CoverageSet other, Predicate<String> chosen, Predicate<String> kept) {
        ProbeSpace space = new ProbeSpace(List.of());
        Map<String, ClassCoverage> all = new TreeMap<>();
        other.copyTo(space, all, chosen);
        copyTo(space, all, name -> !all.containsKey(name) && kept.test(name));
        return new CoverageSet(execution, space.layouts(), all);
    }

    private void copyTo(ProbeSpace space, Map<String, ClassCoverage> all, Predicate<String> chosen) {
        ProbeSpace own = new ProbeSpace(layouts);
        Map<Ranges, Ranges> copies = new HashMap<>();
        new TreeMap<>(byClass).forEach((name, coverage) -> {
            if (chosen.test(name)) {
                all.put(name, coverage.map(probes -> copies.computeIfAbsent(probes, first -> space.copy(probes, own))));
            }
        });
    }
}
