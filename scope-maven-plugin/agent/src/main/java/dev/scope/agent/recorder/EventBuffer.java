package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.TraceEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The events that have not been written yet. Any thread may add one, and a repeated event costs one look-up. */
final class EventBuffer {
    private final Map<EventKind, Set<String>> plain = new ConcurrentHashMap<>();
    private final Map<EventKind, Map<String, AtomicInteger>> occurrences = new ConcurrentHashMap<>();
    private final Set<List<String>> withCallers = ConcurrentHashMap.newKeySet();
    private final AtomicInteger size;

    /** Creates a buffer that increments {@code size} for each event and each counter that it adds. */
    EventBuffer(AtomicInteger size) {
        this.size = size;
    }

    void add(EventKind kind, String subject) {
        if (!has(kind, subject)
                && plain.computeIfAbsent(kind, first -> ConcurrentHashMap.newKeySet())
                        .add(subject)) {
            size.incrementAndGet();
        }
    }

    /** Returns whether the event was added without its callers. */
    boolean has(EventKind kind, String subject) {
        Set<String> subjects = plain.get(kind);
        return subjects != null && subjects.contains(subject);
    }

    void add(List<String> line) {
        if (withCallers.add(line)) {
            size.incrementAndGet();
        }
    }

    /** Counts an occurrence, and returns how many came before it. Counting stops once that is more than the limit. */
    int count(EventKind kind, String subject, int limit) {
        Map<String, AtomicInteger> counts = occurrences.computeIfAbsent(kind, first -> new ConcurrentHashMap<>());
        AtomicInteger count = counts.get(subject);
        if (count == null) {
            count = new AtomicInteger();
            counts.put(subject, count);
            size.incrementAndGet();
        }
        return count.get() > limit ? limit + 1 : count.getAndIncrement();
    }

    /** Removes the events, and returns their trace lines. The counts start again. */
    List<List<String>> drain() {
        List<List<String>> lines = new ArrayList<>();
        for (Iterator<List<String>> all = withCallers.iterator(); all.hasNext(); all.remove()) {
            lines.add(all.next());
        }
        plain.forEach((kind, subjects) -> {
            for (Iterator<String> all = subjects.iterator(); all.hasNext(); all.remove()) {
                lines.add(Arrays.asList(TraceEntry.EVENT.name(), kind.name(), all.next()));
            }
        });
        occurrences.values().forEach(Map::clear);
        return lines;
    }
}
