package dev.scope.internal.footprint.coverage;

import dev.scope.internal.footprint.bytecode.AnonymousNames;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.text.Ranges;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;

/** Works out what the skipped classes of one execution would add to the coverage, if they ran. */
public final class CoverageCarrier {
    private final Map<String, ClassCoverage> byClass;
    private final ProbeTranslation translation;
    private final Map<Ranges, Boolean> fitting = new HashMap<>();

    /**
     * The coverage of some classes.
     *
     * @param data the probes that those classes are certain to hit
     * @param gaps for each class of whose coverage some or all is lacking, a clause that says why
     */
    public record Carried(List<ProbeHits> data, Map<String, String> gaps) {}

    /**
     * Prepares to carry stored coverage over to the classes as they are now.
     *
     * @param isCurrent whether a test class's coverage was recorded with the footprint that it has now
     */
    public CoverageCarrier(
            CoverageSet stored,
            BiPredicate<String, ClassCoverage> isCurrent,
            ProjectClasses classes,
            AnonymousNames names) {
        this.byClass = new HashMap<>(stored.byClass());
        byClass.entrySet().removeIf(one -> !isCurrent.test(one.getKey(), one.getValue()));
        this.translation = new ProbeTranslation(stored.layouts(), classes, names);
    }

    /**
     * Returns the coverage of skipped classes whose footprints hold.
     *
     * @param measured what the classes that ran have hit
     */
    public Carried carry(Collection<String> skipped, Collection<ProbeHits> measured) {
        BitSet hit = new BitSet();
        for (ProbeHits hits : measured) {
            translation
                    .space()
                    .firstProbeOf(hits.id())
                    .ifPresent(first -> hits.hit().stream().forEach(probe -> hit.set(first + probe)));
        }
        return carry(skipped, hit, hit);
    }

    /**
     * Returns the {@linkplain Carried#gaps gaps} that are to be expected before any class has run.
     *
     * @param running the classes that will run. They are taken to do the shared work that they did when they were
     *     recorded
     * @param edited those of them that may have stopped filling a cache
     */
    public Map<String, String> expectedGaps(
            Collection<String> skipped, Collection<String> running, Set<String> edited) {
        Hits ofUnedited =
                new Hits(running.stream().filter(name -> !edited.contains(name)).toList());
        return carry(skipped, ofUnedited.once, new Hits(running).once).gaps();
    }

    private Carried carry(Collection<String> skipped, BitSet filled, BitSet done) {
        Map<String, String> gaps = new TreeMap<>();
        Set<String> carried = new HashSet<>();
        for (String name : skipped) {
            ClassCoverage coverage = byClass.get(name);
            if (coverage == null) {
                gaps.put(name, "has no stored coverage");
            } else if (coverage.certain().stream().allMatch(part -> fitting.computeIfAbsent(part, translation::fits))) {
                carried.add(name);
            } else {
                gaps.put(name, "has stored coverage that does not fit the classes");
            }
        }
        Hits hits = withoutUnfilled(carried, filled, gaps);
        Map<Ranges, Boolean> covered = new HashMap<>();
        for (String name : carried) {
            if (!coverageOf(name).possible().stream()
                    .allMatch(part -> covered.computeIfAbsent(
                            part, first -> !any(part, probe -> !done.get(probe) && !hits.once.get(probe))))) {
                gaps.put(name, "may now do work that another class did for it");
            }
        }
        return new Carried(dataOf(hits.once), gaps);
    }

    /** Takes out the classes that read a cache which no other class fills, until there is none. */
    private Hits withoutUnfilled(Set<String> carried, BitSet filled, Map<String, String> gaps) {
        while (true) {
            Hits hits = new Hits(carried);
            List<String> unfilled = carried.stream()
                    .filter(name -> !coverageOf(name).fillings().stream()
                            .allMatch(filling -> isFilledFor(name, filling, filled, hits)))
                    .toList();
            if (unfilled.isEmpty()) {
                return hits;
            }
            unfilled.forEach(carried::remove);
            unfilled.forEach(name -> gaps.put(name, "read a cache that no other class may fill now"));
        }
    }

    private boolean isFilledFor(String name, Ranges filling, BitSet filled, Hits hits) {
        return any(filling, probe -> filled.get(probe) || hits.twice.get(probe))
                || any(
                        filling,
                        probe -> hits.once.get(probe)
                                && coverageOf(name).certain().stream().noneMatch(own -> any(own, hit -> hit == probe)));
    }

    private boolean any(Ranges stored, IntPredicate test) {
        boolean[] found = {false};
        translation.forEach(stored, probe -> found[0] = found[0] || test.test(probe));
        return found[0];
    }

    private ClassCoverage coverageOf(String name) {
        return byClass.getOrDefault(name, ClassCoverage.NONE);
    }

    private List<ProbeHits> dataOf(BitSet hit) {
        List<ProbeHits> data = new ArrayList<>();
        for (ProbeLayout layout : translation.space().layouts()) {
            int first = translation.space().add(layout);
            data.add(new ProbeHits(layout.type(), layout.id(), layout.count(), hit.get(first, first + layout.count())));
        }
        return data.stream().filter(hits -> !hits.hit().isEmpty()).toList();
    }

    /** The probes that some test classes are certain to hit: those hit at least once, and those hit at least twice. */
    private final class Hits {
        private final BitSet once = new BitSet();
        private final BitSet twice = new BitSet();

        Hits(Collection<String> classes) {
            Map<Ranges, Integer> users = new HashMap<>();
            classes.forEach(name -> coverageOf(name).certain().forEach(part -> users.merge(part, 1, Integer::sum)));
            users.forEach((part, count) -> translation.forEach(part, probe -> {
                if (count > 1 || once.get(probe)) {
                    twice.set(probe);
                }
                once.set(probe);
            }));
        }
    }
}
