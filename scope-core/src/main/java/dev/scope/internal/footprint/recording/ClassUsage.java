package dev.scope.internal.footprint.recording;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.bytecode.Member;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that a test class would use in a JVM of its own.
 *
 * @param classes the classes whose shape matters, and those that were looked for and not found
 * @param reflected the classes whose every member matters
 */
public record ClassUsage(Set<Member> methods, Set<String> classes, Set<String> reflected, Set<TraceEvent> events) {
    /** Returns the union of two usages, for a test class that ran in two JVMs. */
    ClassUsage union(ClassUsage other) {
        return new ClassUsage(
                both(methods, other.methods),
                both(classes, other.classes),
                both(reflected, other.reflected),
                both(events, other.events));
    }

    private static <T> Set<T> both(Set<T> one, Set<T> other) {
        return Stream.concat(one.stream(), other.stream()).collect(toSet());
    }
}
