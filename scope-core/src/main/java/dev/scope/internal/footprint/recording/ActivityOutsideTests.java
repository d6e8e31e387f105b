package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.support.protocol.EventKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a JVM did while no test class was running: mostly discovering test classes, and in some frameworks instantiating
 * them.
 */
final class ActivityOutsideTests {
    private static final String COMMON = "";
    private final TraceSpan whole = TraceSpan.empty();
    private final Map<String, TraceSpan> partsByTest = new HashMap<>();

    ActivityOutsideTests(List<TraceSpan> trace, CodeIndex code, Predicate<String> isTest) {
        List<TraceSpan> idle =
                trace.stream().filter(span -> span.running().isEmpty()).toList();
        idle.stream().flatMap(span -> span.ran().stream()).distinct().forEach(whole.ran()::add);
        idle.stream().flatMap(span -> span.events().stream()).distinct().forEach(whole.events()::add);
        Function<String, TraceSpan> partOf =
                type -> partsByTest.computeIfAbsent(isTest.test(type) ? type : COMMON, first -> TraceSpan.empty());
        whole.ran().forEach(method -> partOf.apply(method.owner()).ran().add(method));
        for (TraceEvent event : whole.events()) {
            String member = event.kind() == EventKind.INVOKE ? event.subject() : event.projectMethod();
            if (!event.namesAClass() || !code.has(event.subject())) {
                partOf.apply(member.isEmpty() ? COMMON : Member.parse(member).owner())
                        .events()
                        .add(event);
            }
        }
    }

    TraceSpan whole() {
        return whole;
    }

    /** Returns the activity that belongs to no test class, and the activity of the given classes. */
    List<TraceSpan> partsFor(Set<String> types) {
        return Stream.concat(Stream.of(COMMON), types.stream())
                .map(partsByTest::get)
                .filter(Objects::nonNull)
                .toList();
    }
}
