package dev.scope.internal.footprint.recording;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.ScopeKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * What a JVM did while no test class was running. Discovering and instantiating a test class counts for that class. All
 * the rest that has no scope of its own, such as listeners, filters and a suite's set-up, counts for every class.
 */
final class ActivityOutsideTests {
    private static final String COMMON = "";
    private static final TraceEvent ENGINE_LOADED =
            TraceEvent.of(EventKind.LIBRARY_CLASS, "org/junit/platform/engine/TestEngine.class");

    private final CodeIndex code;
    private final TraceSpan whole = TraceSpan.empty(Set.of());
    private final Map<String, TraceSpan> partsByTest = new HashMap<>();
    private final boolean mayHaveAnotherEngine;
    private final Set<String> discoveredByALibrary;

    ActivityOutsideTests(List<TraceSpan> trace, CodeIndex code, Predicate<String> isTest) {
        this.code = code;
        List<TraceSpan> idle = trace.stream()
                .filter(span ->
                        span.running().isEmpty() && !span.isIn(ScopeKind.DISCOVERY) && !span.isIn(ScopeKind.QUARKUS))
                .toList();
        this.mayHaveAnotherEngine = idle.stream().anyMatch(ActivityOutsideTests::ranAJar)
                && trace.stream().anyMatch(span -> span.events().contains(ENGINE_LOADED));
        this.discoveredByALibrary = trace.stream()
                .filter(ActivityOutsideTests::ranAJar)
                .flatMap(span -> span.scopes().stream())
                .filter(scope -> scope.kind() == ScopeKind.DISCOVERY)
                .map(Scope::name)
                .collect(toSet());
        idle.stream()
                .filter(span -> !span.ran().isEmpty())
                .forEach(span -> whole.libraries().addAll(span.libraries()));
        idle.stream().flatMap(span -> span.ran().stream()).distinct().forEach(whole.ran()::add);
        idle.stream().flatMap(span -> span.events().stream()).distinct().forEach(whole.events()::add);
        idle.forEach(span -> whole.probes().addAll(span.probes()));
        Set<String> servingAll = whole.ran().stream()
                .filter(method -> isTest.test(method.owner()) && servesAllClasses(method))
                .map(Member::owner)
                .collect(toSet());
        Function<String, TraceSpan> partOf = type -> partsByTest.computeIfAbsent(
                isTest.test(type) && !servingAll.contains(type) ? type : COMMON, first -> TraceSpan.empty(Set.of()));
        whole.ran().forEach(method -> partOf.apply(method.owner()).ran().add(method));
        if (partsByTest.containsKey(COMMON)) {
            partOf.apply(COMMON).libraries().addAll(whole.libraries());
        }
        for (TraceEvent event : whole.events()) {
            String member = event.kind() == EventKind.INVOKE ? event.subject() : event.projectMethod();
            if (!event.namesAClass() || !code.has(event.subject()) || event.mayBeByTheProject()) {
                partOf.apply(member.isEmpty() ? COMMON : Member.parse(member).owner())
                        .events()
                        .add(event);
            }
        }
    }

    private static boolean ranAJar(TraceSpan span) {
        return span.libraries().stream().anyMatch(library -> library.endsWith(".jar"));
    }

    /** Returns whether a test class's method may have run as a listener, or to set up more than its own class. */
    private boolean servesAllClasses(Member method) {
        return code.roles().setsUpOtherClasses(method.owner())
                || (code.callbacks(method.owner()).contains(method)
                        && code.roles().isListener(method.owner()));
    }

    /** Returns whether a library other than the test framework may have had a say in which tests the class has. */
    boolean hadALibraryDiscover(String testClass) {
        return mayHaveAnotherEngine || discoveredByALibrary.contains(testClass);
    }

    TraceSpan whole() {
        return whole;
    }

    /**
     * Returns the activity that counts for every class, that of the given classes, and that of the classes they call.
     */
    List<TraceSpan> partsFor(Set<String> types) {
        Set<String> seen = new HashSet<>(types);
        seen.add(COMMON);
        List<TraceSpan> parts = new ArrayList<>();
        for (Deque<String> next = new ArrayDeque<>(seen); !next.isEmpty(); ) {
            TraceSpan part = partsByTest.get(next.remove());
            if (part != null) {
                parts.add(part);
                part.ran().stream()
                        .filter(code::declares)
                        .flatMap(method -> code.references(method).stream())
                        .flatMap(reference -> code.hierarchy(reference.target().owner()).stream())
                        .filter(seen::add)
                        .forEach(next::add);
            }
        }
        return parts;
    }
}
