package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.support.protocol.EventKind;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Writes the parts of a trace, and reads a usage. */
final class Traces {
    private Traces() {}

    static TraceEvent byLibrary(EventKind kind, String subject) {
        return new TraceEvent(kind, subject, "", false, "org.example.Library", false);
    }

    /** The running classes and the methods are separated by spaces. */
    static TraceSpan span(String running, String methods, TraceEvent... events) {
        return new TraceSpan(
                Set.copyOf(words(running)),
                words(methods).stream().map(Member::parse).toList(),
                List.of(events),
                Optional.empty());
    }

    private static List<String> words(String text) {
        return text.isEmpty() ? List.of() : List.of(text.split(" "));
    }

    static List<String> methods(ClassUsage usage) {
        return usage.methods().stream()
                .map(method -> method.owner() + "." + method.name())
                .sorted()
                .toList();
    }
}
