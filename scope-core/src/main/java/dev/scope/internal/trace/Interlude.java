package dev.scope.internal.trace;

import dev.scope.internal.bytecode.Member;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What a JVM did while no test class was running: mostly finding them, and in some frameworks making them. */
final class Interlude {
    private static final String COMMON = "";
    private final Span whole = Span.empty();
    private final Map<String, Span> partsByTest = new HashMap<>();

    Interlude(List<Span> trace, Code code, Predicate<String> isTest) {
        List<Span> idle =
                trace.stream().filter(span -> span.running().isEmpty()).toList();
        idle.stream().flatMap(span -> span.ran().stream()).distinct().forEach(whole.ran()::add);
        idle.stream().flatMap(span -> span.events().stream()).distinct().forEach(whole.events()::add);
        Function<String, Span> partOf =
                type -> partsByTest.computeIfAbsent(isTest.test(type) ? type : COMMON, first -> Span.empty());
        whole.ran().forEach(method -> partOf.apply(method.owner()).ran().add(method));
        for (Event event : whole.events()) {
            String member = event.kind() == Event.Kind.INVOKE ? event.subject() : event.by();
            if (!event.namesAClass() || !code.has(event.subject())) {
                partOf.apply(member.isEmpty() ? COMMON : Member.parse(member).owner())
                        .events()
                        .add(event);
            }
        }
    }

    Span whole() {
        return whole;
    }

    /** What no test class did, and what these did. */
    List<Span> partsFor(Set<String> types) {
        return Stream.concat(Stream.of(COMMON), types.stream())
                .map(partsByTest::get)
                .filter(Objects::nonNull)
                .toList();
    }
}
