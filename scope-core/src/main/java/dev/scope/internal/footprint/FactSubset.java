package dev.scope.internal.footprint;

import java.util.AbstractSet;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;

/**
 * A subset of a list of facts, in the list's order. It takes one bit for each fact, because every footprint names
 * thousands of classes of libraries.
 */
final class FactSubset extends AbstractSet<Fact> {
    private final List<Fact> all;
    private final BitSet chosen;

    FactSubset(List<Fact> all, BitSet chosen) {
        this.all = all;
        this.chosen = chosen;
    }

    @Override
    public Iterator<Fact> iterator() {
        return chosen.stream().mapToObj(all::get).iterator();
    }

    @Override
    public int size() {
        return chosen.cardinality();
    }
}
