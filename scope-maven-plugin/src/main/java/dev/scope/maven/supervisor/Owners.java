package dev.scope.maven.supervisor;

import dev.scope.internal.run.Books;
import dev.scope.internal.run.ClassOutcome;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Finds the classes that a report shows. Where nested classes and suite members land differs between Surefires. */
final class Owners {
    private final Map<String, ClassOutcome> byName = new HashMap<>();
    private final Map<String, List<ClassOutcome>> byAlias = new HashMap<>();

    Owners(Books books) {
        for (ClassOutcome outcome : books.classes()) {
            outcome.run().ifPresent(run -> {
                byName.put(outcome.name(), outcome);
                run.aliases()
                        .forEach(alias -> byAlias.computeIfAbsent(alias, name -> new ArrayList<>())
                                .add(outcome));
            });
        }
    }

    /** Empty if any of its test cases cannot be placed. */
    List<ClassOutcome> of(ReportFile file) {
        Map<String, ClassOutcome> owners = new TreeMap<>();
        for (String className : file.classNames()) {
            List<ClassOutcome> found = named(className);
            if (found.isEmpty()) {
                found = named(file.suite());
            }
            if (found.isEmpty()) {
                return List.of();
            }
            found.forEach(outcome -> owners.put(outcome.name(), outcome));
        }
        return List.copyOf(owners.values());
    }

    private List<ClassOutcome> named(String name) {
        return Stream.concat(Stream.ofNullable(byName.get(name)), byAlias.getOrDefault(name, List.of()).stream())
                .toList();
    }
}
