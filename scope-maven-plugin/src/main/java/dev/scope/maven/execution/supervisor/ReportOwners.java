package dev.scope.maven.execution.supervisor;

import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.ExecutionResults;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the classes that a report shows. Where nested classes and suite members land differs between Surefires. */
final class ReportOwners {
    private final Map<String, ClassResult> byName = new HashMap<>();
    private final Map<String, List<ClassResult>> byAlias = new HashMap<>();

    ReportOwners(ExecutionResults results) {
        for (ClassResult result : results.classes()) {
            result.finalAttempt().ifPresent(run -> {
                byName.put(result.name(), result);
                run.aliases()
                        .forEach(alias -> byAlias.computeIfAbsent(alias, name -> new ArrayList<>())
                                .add(result));
            });
        }
    }

    /**
     * Returns the classes whose tests a report shows, or an empty list if any of its test cases belongs to no known
     * class.
     */
    List<ClassResult> of(ReportFile file) {
        Map<String, ClassResult> owners = new TreeMap<>();
        for (String className : file.classNames()) {
            List<ClassResult> found = named(className);
            if (found.isEmpty()) {
                found = named(file.suite());
            }
            if (found.isEmpty()) {
                return List.of();
            }
            found.forEach(result -> owners.put(result.name(), result));
        }
        return List.copyOf(owners.values());
    }

    private List<ClassResult> named(String name) {
        return Stream.concat(Stream.ofNullable(byName.get(name)), byAlias.getOrDefault(name, List.of()).stream())
                .toList();
    }
}
