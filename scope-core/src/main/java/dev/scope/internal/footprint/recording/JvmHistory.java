package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.Reference;
import dev.scope.internal.support.protocol.EventKind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All that one JVM has done so far, and so may have cached. */
final class JvmHistory {
    private final CodeIndex code;
    private final Predicate<String> isTest;
    private final Map<String, Set<Member>> ranByClass = new HashMap<>();
    private final Set<String> calledKeys = new HashSet<>();
    private final Map<Member, Set<Member>> writersByField = new HashMap<>();
    private final Set<Member> invoked = new HashSet<>();
    private final Set<String> named = new HashSet<>();
    private final Set<String> reflected = new HashSet<>();
    private final Set<String> reflectedTests = new HashSet<>();
    private final Set<TraceEvent> events = new HashSet<>();
    private final Map<Member, List<TraceEvent>> eventsByMethod = new HashMap<>();
    private final Map<SharingLevel, Set<TraceEvent>> cachedEvents = new EnumMap<>(SharingLevel.class);

    JvmHistory(CodeIndex code, Predicate<String> isTest) {
        this.code = code;
        this.isTest = isTest;
    }

    void add(TraceSpan span) {
        span.ran().stream().flatMap(code::declared).forEach(this::add);
        span.events().stream().filter(events::add).forEach(this::add);
    }

    private void add(Member method) {
        if (!ranByClass
                .computeIfAbsent(method.owner(), first -> new HashSet<>())
                .add(method)) {
            return;
        }
        for (Reference reference : code.references(method)) {
            if (reference.kind() == Reference.Kind.PUT_STATIC && !method.key().equals(Member.INITIALISER)) {
                code.field(reference.target())
                        .ifPresent(field -> writersByField
                                .computeIfAbsent(field, first -> new HashSet<>())
                                .add(method));
            }
            calledKeys.add(reference.target().key());
        }
    }

    private void add(TraceEvent event) {
        if (event.kind() == EventKind.INVOKE) {
            Optional.of(Member.parse(event.subject()))
                    .filter(method -> !isTest.test(method.owner()))
                    .ifPresent(invoked::add);
        } else if (event.namesAClass() && code.has(event.subject())) {
            (isTest.test(event.subject()) ? reflectedTests : event.kind() == EventKind.REFLECT ? reflected : named)
                    .add(event.subject());
        } else {
            event.sharingThatHidesIt().ifPresent(level -> share(level, event));
            if (!event.projectMethod().isEmpty()) {
                code.methodsOfFrame(event.projectMethod())
                        .forEach(method -> eventsByMethod
                                .computeIfAbsent(method, first -> new ArrayList<>())
                                .add(event));
            }
        }
    }

    /** Attributes the event to every later test class whose sharing level is at least the given one. */
    void share(SharingLevel level, TraceEvent event) {
        cachedEvents.computeIfAbsent(level, first -> new HashSet<>()).add(event);
    }

    boolean ran(Member method) {
        return ranIn(method.owner()).contains(method);
    }

    Set<Member> ranIn(String type) {
        return ranByClass.getOrDefault(type, Set.of());
    }

    /** Returns whether another method that has run sets a static field that the given method reads. */
    boolean readsFieldSetElsewhere(Member method) {
        return code.staticReads(method)
                .flatMap(field -> writersByField.getOrDefault(field, Set.of()).stream())
                .anyMatch(writer -> !writer.equals(method));
    }

    /**
     * Returns the project's classes that were looked up by name, or inspected without listing their methods. Test
     * classes are left out here, in {@link #reflected} and in {@link #ranByName}: what a test framework did with one is
     * of no use to another.
     */
    Set<String> lookedUpClasses() {
        return named;
    }

    Set<String> reflected() {
        return reflected;
    }

    /**
     * Returns the methods that ran through reflection, and those that may have: the constructors of reflected classes,
     * and their methods that no code of the project calls.
     */
    Stream<Member> ranByName() {
        return Stream.concat(
                invoked.stream(),
                reflected.stream()
                        .flatMap(type -> ranIn(type).stream())
                        .filter(method -> method.isConstructor() || !calledKeys.contains(method.key())));
    }

    /**
     * Returns the test classes that were looked up or reflected on. A suite depends on all of them, as it could come to
     * hold any.
     */
    Set<String> inspectedTestClasses() {
        return reflectedTests;
    }

    Stream<TraceEvent> eventsOf(Member method) {
        return eventsByMethod.getOrDefault(method, List.of()).stream();
    }

    Stream<TraceEvent> cachedFor(SharingLevel sharing) {
        return cachedEvents.entrySet().stream()
                .filter(level -> sharing.includes(level.getKey()))
                .flatMap(level -> level.getValue().stream());
    }
}
