package dev.scope.agent.recorder;

import dev.scope.internal.support.protocol.TraceEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The arrays in which JaCoCo's agent notes the probes that the project's classes hit. A hit is taken out of its array,
 * so that the next test class can make it again, and is put back while JaCoCo reads the array.
 */
final class ProbeArrays {
    private final Map<String, List<ProbeArray>> byClass = new HashMap<>();
    /** The classes in which a method has started since the last test class began or ended. */
    private final Set<String> active = new HashSet<>();

    private int readers;
    private String format = "";

    /** The probes of one class file. */
    static final class ProbeArray {
        private final String type;
        private final long id;
        private final boolean[] probes;
        private final BitSet taken = new BitSet();

        ProbeArray(String type, long id, boolean[] probes) {
            this.type = type;
            this.id = id;
            this.probes = probes;
        }

        List<String> line(BitSet hit) {
            return Arrays.asList(
                    TraceEntry.PROBES.name(),
                    type,
                    Long.toString(id),
                    Integer.toString(probes.length),
                    Base64.getEncoder().encodeToString(hit.toByteArray()));
        }

        private void setTaken(boolean value) {
            for (int probe = taken.nextSetBit(0); probe >= 0; probe = taken.nextSetBit(probe + 1)) {
                probes[probe] = value;
            }
        }
    }

    /** Notes that JaCoCo has started, and which version of its format it writes. */
    synchronized void start(String version) {
        format = version;
    }

    /**
     * Returns the version of JaCoCo's format, or the empty string if JaCoCo is not there or some hits cannot be
     * trusted.
     */
    synchronized String format() {
        return readers == 0 ? format : "";
    }

    synchronized void add(ProbeArray array) {
        List<ProbeArray> known = byClass.computeIfAbsent(array.type, first -> new ArrayList<>());
        if (known.stream().noneMatch(other -> other.probes == array.probes)) {
            known.add(array);
        }
    }

    /** Moves the hits since the last call to the given sets. The methods are those that have started meanwhile. */
    synchronized void take(BitSet started, MethodRegistry methods, Map<ProbeArray, BitSet> hits) {
        if (format.isEmpty()) {
            return;
        }
        methods.addClassesOf(started, active);
        for (String type : readers == 0 ? active : Collections.<String>emptySet()) {
            for (ProbeArray array : byClass.getOrDefault(type, Collections.emptyList())) {
                for (int probe = 0; probe < array.probes.length; probe++) {
                    if (array.probes[probe]) {
                        array.probes[probe] = false;
                        array.taken.set(probe);
                        hits.computeIfAbsent(array, first -> new BitSet()).set(probe);
                    }
                }
            }
        }
    }

    synchronized void startSpan() {
        active.clear();
    }

    synchronized void beforeReading() {
        readers++;
        byClass.values().forEach(arrays -> arrays.forEach(array -> array.setTaken(true)));
    }

    synchronized void afterReading() {
        if (--readers == 0) {
            byClass.values().forEach(arrays -> arrays.forEach(array -> array.setTaken(false)));
        }
    }

    /** Notes that a test has had JaCoCo forget its hits. A full run's data then lacks what earlier classes hit. */
    synchronized void reset() {
        format = "";
        byClass.clear();
    }
}
