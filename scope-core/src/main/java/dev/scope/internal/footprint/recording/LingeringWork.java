package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Attributes to a test class what its threads did just after it ended, as a server does when a connection closes. Such
 * work would otherwise be taken for a listener's, and count for every class.
 */
final class LingeringWork {
    private LingeringWork() {}

    /**
     * Moves the methods between two classes to the first, if all have run in a class before and none belongs to a test
     * framework.
     */
    static List<TraceSpan> reassign(List<TraceSpan> trace, CodeIndex code, Predicate<String> isTest) {
        List<TraceSpan> reassigned = new ArrayList<>();
        Set<Member> ranInAClass = new HashSet<>();
        Set<String> last = Set.of();
        for (TraceSpan span : trace) {
            if (!span.running().isEmpty()) {
                ranInAClass.addAll(span.ran());
                last = span.running();
                reassigned.add(span);
            } else if (!span.ran().isEmpty()
                    && span.scopes().isEmpty()
                    && span.ran().stream()
                            .allMatch(method -> ranInAClass.contains(method)
                                    && !isTest.test(method.owner())
                                    && !code.roles().extendsATestFramework(method.owner()))) {
                reassigned.add(new TraceSpan(
                        last,
                        span.scopes(),
                        span.libraries(),
                        span.ran(),
                        List.of(),
                        span.probes(),
                        span.incomplete()));
                reassigned.add(new TraceSpan(
                        span.running(),
                        span.scopes(),
                        span.libraries(),
                        List.of(),
                        span.events(),
                        List.of(),
                        span.incomplete()));
            } else {
                reassigned.add(span);
            }
        }
        return reassigned;
    }
}
