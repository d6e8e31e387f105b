package dev.scope.internal.footprint;

import java.util.List;

/**
 * All that one test class depended on when it passed.
 *
 * @param facts the dependencies, in the order of their subjects
 * @param open a clause that says what the class did that may hide an input, such as "started a process"; empty if it
 *     did nothing of the kind
 * @param version the format version of the release that recorded it
 */
public record Footprint(List<Fact> facts, String open, int version) {
    static final int VERSION = 2;

    public Footprint(List<Fact> facts, String open) {
        this(facts, open, VERSION);
    }

    /** Returns whether an earlier release recorded this footprint. It then lacks facts, and must never skip its class. */
    boolean isLegacy() {
        return version < VERSION;
    }
}
