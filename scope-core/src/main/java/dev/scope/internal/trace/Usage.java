package dev.scope.internal.trace;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.bytecode.Member;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that a test class would use in a JVM of its own.
 *
 * @param classes those whose shape matters, and those that were missed
 * @param reflected those whose every member matters
 */
public record Usage(Set<Member> methods, Set<String> classes, Set<String> reflected, Set<Event> events) {
    /** For a class that ran in two JVMs. */
    Usage and(Usage other) {
        return new Usage(
                both(methods, other.methods),
                both(classes, other.classes),
                both(reflected, other.reflected),
                both(events, other.events));
    }

    private static <T> Set<T> both(Set<T> one, Set<T> other) {
        return Stream.concat(one.stream(), other.stream()).collect(toSet());
    }
}
