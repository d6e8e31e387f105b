package dev.scope.internal.footprint.coverage;

import dev.scope.internal.support.text.Ranges;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What one test class adds to the coverage of a full run, and on what that depends. Each entry of a list is a set of
 * probes.
 *
 * @param footprint a checksum of the footprint that was recorded with it
 * @param certain what the class hits, and what it would make a shared scope hit if no other class did
 * @param possible what other shared scopes hit. The class may or may not cause that itself
 * @param fillings for each cache that the class read, the probes by which another class filled it first. If no other
 *     class hits any of those, this one takes another path
 */
public record ClassCoverage(long footprint, List<Ranges> certain, List<Ranges> possible, List<Ranges> fillings) {
    public static final ClassCoverage NONE = new ClassCoverage(0, List.of(), List.of(), List.of());

    public ClassCoverage withFootprint(long checksum) {
        return new ClassCoverage(checksum, certain, possible, fillings);
    }

    /** Returns the coverage of a class that ran in two JVMs. */
    public ClassCoverage plus(ClassCoverage other) {
        return new ClassCoverage(
                footprint,
                both(certain, other.certain),
                both(possible, other.possible),
                both(fillings, other.fillings));
    }

    private static List<Ranges> both(List<Ranges> one, List<Ranges> other) {
        return Stream.concat(one.stream(), other.stream()).distinct().toList();
    }

    ClassCoverage map(UnaryOperator<Ranges> renumbering) {
        return new ClassCoverage(
                footprint,
                certain.stream().map(renumbering).toList(),
                possible.stream().map(renumbering).toList(),
                fillings.stream().map(renumbering).toList());
    }
}
