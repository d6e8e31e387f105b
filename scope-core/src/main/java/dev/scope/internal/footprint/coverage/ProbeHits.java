package dev.scope.internal.footprint.coverage;

import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * The probes that were hit in one class file.
 *
 * @param id JaCoCo's checksum of the class file
 * @param count how many probes JaCoCo puts into the class
 */
public record ProbeHits(String type, long id, int count, BitSet hit) {
    static ProbeHits of(String type, long id, boolean[] probes) {
        BitSet hit = new BitSet();
        IntStream.range(0, probes.length).filter(probe -> probes[probe]).forEach(hit::set);
        return new ProbeHits(type, id, probes.length, hit);
    }

    /** Returns the probes as JaCoCo holds them. */
    public boolean[] asArray() {
        boolean[] probes = new boolean[count];
        hit.stream().forEach(probe -> probes[probe] = true);
        return probes;
    }
}
