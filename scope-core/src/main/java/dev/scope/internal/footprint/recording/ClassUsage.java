package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that a test class would use in a JVM of its own, each with the reason if the class did not use it itself.
 *
 * @param fields the fields that its methods name
 * @param events the other things, of which those about a class have no callers
 * @param ofLibraries what its JVM had asked of the libraries by the time that it ended
 */
public record ClassUsage(
        Map<Member, Sharing> methods,
        Map<Member, Sharing> fields,
        Map<TraceEvent, Sharing> events,
        List<TraceEvent> ofLibraries) {
    /** Returns the union of two usages, for a test class that ran in two JVMs. */
    ClassUsage union(ClassUsage other) {
        return new ClassUsage(
                both(methods, other.methods),
                both(fields, other.fields),
                both(events, other.events),
                Stream.concat(ofLibraries.stream(), other.ofLibraries.stream())
                        .distinct()
                        .toList());
    }

    private static <T> Map<T, Sharing> both(Map<T, Sharing> one, Map<T, Sharing> other) {
        Map<T, Sharing> all = new LinkedHashMap<>(one);
        other.forEach((key, sharing) -> all.merge(key, sharing, Sharing::orOwn));
        return all;
    }
}
