package dev.scope.internal.footprint;

import java.util.List;

/**
 * All that one test class depended on when it passed.
 *
 * @param facts in the order of their subjects
 * @param open a clause that says what it did that may hide an input, or empty if it is closed
 */
public record Footprint(List<Fact> facts, String open) {}
