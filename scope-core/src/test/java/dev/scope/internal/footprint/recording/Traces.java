package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Purpose;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Writes the parts of a trace, and reads a usage. */
final class Traces {
    static final String LIBRARY = "pool.jar";

    private Traces() {}

    /** Returns an event whose result the library may have kept. */
    static TraceEvent byLibrary(EventKind kind, String subject) {
        return new TraceEvent(kind, subject, "", "org.example.Library", Purpose.UNKNOWN, Set.of(LIBRARY));
    }

    static TraceEvent byFramework(EventKind kind, String subject) {
        return new TraceEvent(kind, subject, "", "org.junit.Runner", Purpose.UNKNOWN, Set.of());
    }

    /** Returns an event that a method of the project caused. The method is named without its descriptor. */
    static TraceEvent by(String method, EventKind kind, String subject) {
        return new TraceEvent(kind, subject, method, Member.parse(method).owner(), Purpose.UNKNOWN, Set.of());
    }

    /** Returns a span in which the classes ran the methods. Spaces separate the names in both lists. */
    static TraceSpan span(String running, String methods, TraceEvent... events) {
        TraceSpan span = TraceSpan.empty(Set.copyOf(words(running)));
        words(methods).forEach(method -> span.ran().add(Member.parse(method)));
        span.events().addAll(List.of(events));
        return span;
    }

    /** Adds scopes to a span, each written as a kind and a name, as in "STORE key". */
    static TraceSpan in(TraceSpan span, String... scopes) {
        Stream.of(scopes).map(Scope::parse).forEach(span.scopes()::add);
        return span;
    }

    static TraceSpan withLibrary(TraceSpan span) {
        span.libraries().add(LIBRARY);
        return span;
    }

    private static List<String> words(String text) {
        return text.isBlank() ? List.of() : List.of(text.strip().split(" "));
    }

    /** Returns the usage of LaterTest in a JVM with this trace. */
    static ClassUsage later(ProjectClasses classes, TraceSpan... trace) {
        TraceAnalysis analysis = new TraceAnalysis(classes, Set.of("LaterTest"), Optional.empty());
        analysis.add(List.of(trace));
        return analysis.usageOf("LaterTest").orElseThrow();
    }

    static List<String> methods(ClassUsage usage) {
        return usage.methods().keySet().stream()
                .map(method -> method.owner() + "." + method.name())
                .sorted()
                .toList();
    }

    static List<String> subjects(ClassUsage usage, EventKind kind) {
        return usage.events().keySet().stream()
                .filter(event -> event.kind() == kind)
                .map(TraceEvent::subject)
                .sorted()
                .toList();
    }
}
