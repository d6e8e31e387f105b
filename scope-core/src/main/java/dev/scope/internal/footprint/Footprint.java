package dev.scope.internal.footprint;

import dev.scope.internal.footprint.recording.Sharing;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that one test class depended on when it passed.
 *
 * @param facts the dependencies of what the class did itself, in the order of their subjects
 * @param shared the dependencies of what others did for it, by what it shares with them
 * @param ofLibraries the versions of the libraries, and after those what its JVM had taken from them
 * @param open a clause that says what the class did that may hide an input, such as "started a process"; empty if it
 *     did nothing of the kind
 * @param version the format version of the release that recorded it
 */
public record Footprint(
        List<Fact> facts, Map<Sharing, List<Fact>> shared, Set<Fact> ofLibraries, String open, int version) {
    static final int VERSION = 2;

    public Footprint(List<Fact> facts, String open) {
        this(facts, open, VERSION);
    }

    Footprint(List<Fact> facts, String open, int version) {
        this(facts, Map.of(), Set.of(), open, version);
    }

    /** Returns the class's own facts and the shared ones, but not those of the libraries. */
    public Stream<Fact> ownAndShared() {
        return Stream.concat(facts.stream(), shared.values().stream().flatMap(List::stream));
    }

    /** Returns a checksum of the facts, whatever their order. Stored coverage names its footprint by it. */
    public long checksum() {
        return Stream.concat(
                        ownAndShared(),
                        ofLibraries.stream()
                                .takeWhile(fact -> fact.subject().kind().isAVersion()))
                .mapToLong(fact ->
                        (fact.subject().name().hashCode() | 1L) * fact.value().hashCode())
                .sum();
    }

    /** Returns this footprint as an open one, for a reason that the recorder does not see. */
    public Footprint openAs(String why) {
        return new Footprint(facts, shared, ofLibraries, why, version);
    }

    /**
     * Returns whether an earlier release recorded this footprint. It then lacks facts, and must never skip its class.
     */
    boolean isLegacy() {
        return version < VERSION;
    }
}
