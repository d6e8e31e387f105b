package dev.scope.internal.footprint.coverage;

import java.util.List;

/**
 * Where JaCoCo puts its probes in one class file. JaCoCo numbers them consecutively across all methods.
 *
 * @param stableType the name by which a later build finds the class, even if an anonymous class has another number
 *     there
 * @param copy which of the class path's files of that name it is, as a multi-release jar has several
 * @param id JaCoCo's checksum of the class file
 */
record ProbeLayout(String type, String stableType, int copy, long id, List<Method> methods) {
    /**
     * The probes of one method.
     *
     * @param key the method's stable name and descriptor, and a digest of its instructions
     * @param edges the {@linkplain MethodEdges.Edge edge} that each probe lies on, with spaces between them
     */
    record Method(String key, String edges) {
        List<String> eachEdge() {
            return List.of(edges.split(" "));
        }

        int count() {
            int count = 1;
            for (int at = edges.indexOf(' '); at >= 0; at = edges.indexOf(' ', at + 1)) {
                count++;
            }
            return count;
        }
    }

    int count() {
        return methods.stream().mapToInt(Method::count).sum();
    }
}
