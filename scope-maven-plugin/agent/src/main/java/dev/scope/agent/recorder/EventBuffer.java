package dev.scope.agent.recorder;

import static java.util.Objects.requireNonNull;

import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.TraceEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** The events that have not been written yet. Any thread may add one, and a repeated event costs one look-up. */
final class EventBuffer {
    private final Map<EventKind, Set<String>> plain = new EnumMap<>(EventKind.class);
    private final Map<EventKind, Map<String, AtomicInteger>> occurrences = new EnumMap<>(EventKind.class);
    private final Set<List<String>> withCallers = ConcurrentHashMap.newKeySet();
    private final AtomicInteger size = new AtomicInteger();

    EventBuffer() {
        for (EventKind kind : EventKind.values()) {
            plain.put(kind, ConcurrentHashMap.newKeySet());
            occurrences.put(kind, new ConcurrentHashMap<>());
        }
    }

    void add(EventKind kind, String subject) {
        Set<String> subjects = requireNonNull(plain.get(kind));
        if (!subjects.contains(subject) && subjects.add(subject)) {
            size.incrementAndGet();
        }
    }

    void add(List<String> line) {
        if (withCallers.add(line)) {
            size.incrementAndGet();
        }
    }

    /** Counts an occurrence, and returns how many came before it. Counting stops once that is more than the limit. */
    int count(EventKind kind, String subject, int limit) {
        Map<String, AtomicInteger> counts = requireNonNull(occurrences.get(kind));
        AtomicInteger count = counts.get(subject);
        if (count == null) {
            count = new AtomicInteger();
            counts.put(subject, count);
            size.incrementAndGet();
        }
        return count.get() > limit ? limit + 1 : count.getAndIncrement();
    }

    /** Returns how many events and counters are held. */
    int size() {
        return size.get();
    }

    /** Removes the events, and returns their trace lines. The counts start again. */
    List<List<String>> drain() {
        size.set(0);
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
