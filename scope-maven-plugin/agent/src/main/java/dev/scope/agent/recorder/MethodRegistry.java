package dev.scope.agent.recorder;

import dev.scope.agent.boot.Probes;
import dev.scope.internal.support.protocol.TraceEntry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Numbers the project's methods. A class that is defined again keeps its numbers. */
final class MethodRegistry {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> names = new ArrayList<>();
    private final BitSet written = new BitSet();

    synchronized int numberOf(String owner, String nameAndDescriptor) {
        String name = owner + "." + nameAndDescriptor;
        Integer number = numbers.get(name);
        if (number == null) {
            number = names.size();
            if (number == Probes.MOST_METHODS) {
                throw new IllegalStateException("its JVM has loaded more than " + number + " methods of the project");
            }
            names.add(name);
            numbers.put(name, number);
        }
        return number;
    }

    /** Adds the methods that have started since the last call to the set. */
    synchronized void take(BitSet started) {
        Probes.takeMethods(names.size(), started);
    }

    synchronized void addClassesOf(BitSet methods, Set<String> classes) {
        for (int number = methods.nextSetBit(0); number >= 0; number = methods.nextSetBit(number + 1)) {
            classes.add(names.get(number).substring(0, names.get(number).indexOf('.')));
        }
    }

    /** Returns the trace lines for the methods. A method's name is written once, and after that only its number. */
    synchronized List<List<String>> lines(BitSet started) {
        List<List<String>> lines = new ArrayList<>();
        List<String> ran = new ArrayList<>(Collections.singleton(TraceEntry.RAN.name()));
        for (int number = started.nextSetBit(0); number >= 0; number = started.nextSetBit(number + 1)) {
            ran.add(Integer.toString(number));
            if (!written.get(number)) {
                written.set(number);
                lines.add(Arrays.asList(TraceEntry.METHOD.name(), Integer.toString(number), names.get(number)));
            }
        }
        lines.add(ran);
        return lines;
    }
}
