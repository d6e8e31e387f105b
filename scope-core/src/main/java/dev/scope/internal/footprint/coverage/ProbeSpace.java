package dev.scope.internal.footprint.coverage;

import dev.scope.internal.support.text.Ranges;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** Numbers the probes of many class files, one file after the other. A set of probes is then a set of numbers. */
final class ProbeSpace {
    private final List<ProbeLayout> layouts = new ArrayList<>();
    private final NavigableMap<Integer, ProbeLayout> byFirstProbe = new TreeMap<>();
    private final Map<Long, Integer> firstProbes = new HashMap<>();
    private int size;

    ProbeSpace(List<ProbeLayout> first) {
        first.forEach(this::add);
    }

    /** Returns the number of a class file's first probe. The file is added unless it is there. */
    int add(ProbeLayout layout) {
        return firstProbes.computeIfAbsent(layout.id(), id -> {
            int first = size;
            layouts.add(layout);
            byFirstProbe.put(first, layout);
            size += layout.count();
            return first;
        });
    }

    Optional<Integer> firstProbeOf(long id) {
        return Optional.ofNullable(firstProbes.get(id));
    }

    List<ProbeLayout> layouts() {
        return List.copyOf(layouts);
    }

    int size() {
        return size;
    }

    /** Returns the probes of another space by their numbers in this one, which gains the files that they are in. */
    Ranges copy(Ranges probes, ProbeSpace other) {
        BitSet copied = new BitSet();
        probes.forEach((first, end) -> {
            for (int at = first; at < end; ) {
                Map.Entry<Integer, ProbeLayout> file = other.byFirstProbe.floorEntry(at);
                int stop = Math.min(end, Objects.requireNonNullElse(other.byFirstProbe.higherKey(at), end));
                int shift = add(file.getValue()) - file.getKey();
                copied.set(at + shift, stop + shift);
                at = stop;
            }
        });
        return Ranges.of(copied);
    }
}
