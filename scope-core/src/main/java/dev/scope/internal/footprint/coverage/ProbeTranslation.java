package dev.scope.internal.footprint.coverage;

import dev.scope.internal.footprint.bytecode.AnonymousNames;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.support.text.Ranges;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import org.jacoco.core.internal.data.CRC64;

/**
 * Finds stored probes in the class files as they are now. An edit of one method gives its class another id, and moves
 * the numbers of all probes after it.
 */
final class ProbeTranslation {
    private final ProbeSpace space;
    /** The stored probes whose class file is not on the class path any more. */
    private final BitSet outdated = new BitSet();

    private final Map<Integer, List<Integer>> successors = new HashMap<>();

    ProbeTranslation(List<ProbeLayout> stored, ProjectClasses classes, AnonymousNames names) {
        this.space = new ProbeSpace(stored);
        for (ProbeLayout layout : stored) {
            String type = names.actual(layout.stableType());
            Optional<byte[]> file = classes.parse(
                    type, copies -> copies.stream().skip(layout.copy()).findFirst());
            if (file.filter(bytes -> CRC64.classId(bytes) == layout.id()).isEmpty()) {
                int first = space.add(layout);
                outdated.set(first, first + layout.count());
                file.ifPresent(bytes -> match(layout, ProbeCounter.count(type, layout.copy(), bytes, names)));
            }
        }
    }

    private void match(ProbeLayout stored, ProbeCounter.Counted now) {
        Map<String, Map<String, Integer>> probesByKey = new HashMap<>();
        Map<String, MethodEdges> edgesByKey = new HashMap<>();
        int number = space.add(now.layout());
        for (ProbeLayout.Method method : now.layout().methods()) {
            Map<String, Integer> byEdge = new HashMap<>();
            for (String edge : method.eachEdge()) {
                byEdge.put(edge, number++);
            }
            edgesByKey.put(method.key(), now.edges().get(probesByKey.size()));
            probesByKey.put(method.key(), byEdge);
        }
        number = space.add(stored);
        for (ProbeLayout.Method method : stored.methods()) {
            MethodEdges edges = edgesByKey.get(method.key());
            Map<String, Integer> byEdge = probesByKey.getOrDefault(method.key(), Map.of());
            Set<String> all = Set.copyOf(method.eachEdge());
            for (String probe : method.eachEdge()) {
                if (edges != null) {
                    successors.put(
                            number,
                            edges.leadingTo(probe, all).stream()
                                    .flatMap(edge -> Stream.ofNullable(byEdge.get(edge.toString())))
                                    .toList());
                }
                number++;
            }
        }
    }

    /** Returns the space that holds the stored class files and, after them, those that took their places. */
    ProbeSpace space() {
        return space;
    }

    /** Returns whether the methods of all these stored probes are still there. */
    boolean fits(Ranges stored) {
        BitSet lost = new BitSet();
        stored.forEach((first, end) -> {
            for (int at = first; at < end; at++) {
                if (outdated.get(at) && !successors.containsKey(at)) {
                    lost.set(at);
                }
            }
        });
        return lost.isEmpty();
    }

    /** Gives the consumer the probes of the current class files that lie on the paths which hit these stored ones. */
    void forEach(Ranges stored, IntConsumer probes) {
        stored.forEach((first, end) -> {
            for (int at = first; at < end; at++) {
                if (outdated.get(at)) {
                    successors.getOrDefault(at, List.of()).forEach(probes::accept);
                } else {
                    probes.accept(at);
                }
            }
        });
    }
}
