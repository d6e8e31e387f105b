package dev.scope.agent.recorder;

import dev.scope.agent.boot.Probes;
import dev.scope.internal.support.protocol.TraceEntry;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Numbers the libraries whose classes have probes. A library may keep what it has read, so the recorder notes which
 * ones each test class runs. A jar goes by its file's name, and a part of the JDK by a package.
 */
final class LibraryRegistry {
    private final List<String> names = new ArrayList<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final Map<String, String> librariesByClass = new ConcurrentHashMap<>();

    /** Returns the library's number, or -1 if there is no room for another. */
    synchronized int numberOf(String library) {
        if (!numbers.containsKey(library) && names.size() < Probes.MOST_LIBRARIES) {
            numbers.put(library, names.size());
            names.add(library);
        }
        return numbers.getOrDefault(library, -1);
    }

    /**
     * Notes which library's flag a class sets, or that it sets none if that is {@link TraceEntry#ANY_LIBRARY}. A stack
     * cannot tell two classes of one name apart.
     */
    void add(String binaryName, String library) {
        String earlier = librariesByClass.put(binaryName, library);
        if (earlier != null && !earlier.equals(library)) {
            librariesByClass.put(binaryName, TraceEntry.ANY_LIBRARY);
        }
    }

    /** Returns the library whose flag the class sets, or {@link TraceEntry#ANY_LIBRARY} if it has no probes. */
    String libraryOf(String binaryName) {
        return librariesByClass.getOrDefault(binaryName, TraceEntry.ANY_LIBRARY);
    }

    /** Adds the libraries that have run since the last call to the set. */
    synchronized void take(BitSet used) {
        Probes.takeLibraries(names.size(), used);
    }

    synchronized List<String> namesOf(BitSet used) {
        List<String> found = new ArrayList<>();
        for (int number = used.nextSetBit(0); number >= 0; number = used.nextSetBit(number + 1)) {
            found.add(names.get(number));
        }
        return found;
    }
}
