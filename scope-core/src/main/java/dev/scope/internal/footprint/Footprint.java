package dev.scope.internal.footprint;

import java.util.List;

/**
 * All that one test class depended on when it passed.
 *
 * @param facts the dependencies, in the order of their subjects
 * @param open a clause that says what the class did that may hide an input, such as "started a process"; empty if it
 *     did nothing of the kind
 */
public record Footprint(List<Fact> facts, String open) {}
