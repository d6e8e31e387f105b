package dev.scope.it.fault;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One change to a checkout that may break a test.
 *
 * @param planter makes the change, and returns false if it does not apply
 */
public record Fault(Kind kind, String path, String description, BooleanSupplier planter) {
    /** What a fault changes. */
    public enum Kind {
        CODE,
        HELPER,
        DELETE_CLASS,
        ADD_CLASS,
        RENAME_CLASS,
        REORDER_CLASSES,
        DELETE_MEMBER,
        ADD_MEMBER,
        RENAME_MEMBER,
        REORDER_MEMBERS,
        ANNOTATION,
        SUPERTYPE,
        RESOURCE,
        MANIFEST,
        DEPENDENCY,
        POM,
        REVERTED_FIX
    }

    /**
     * Returns the faults of each kind that suit a checkout, in a seeded order.
     *
     * @param localRepository where the other versions of its dependencies are looked for
     */
    public static Map<Kind, List<Fault>> possibleIn(
            Path root, Path localRepository, Predicate<String> paths, Random random) {
        TrackedText files = new TrackedText(root);
        List<JavaType> types = JavaType.allIn(files);
        Map<Kind, List<Fault>> byKind = Stream.of(
                        types.stream().flatMap(type -> new ClassFaults(files, type).all()),
                        types.stream().flatMap(type -> new MemberFaults(files, type).all()),
                        new TextFaults(files, localRepository).all(),
                        new RevertedFixes(files).all())
                .flatMap(faults -> faults)
                .filter(fault -> paths.test(fault.path()))
                .collect(Collectors.groupingBy(Fault::kind, TreeMap::new, Collectors.toCollection(ArrayList::new)));
        byKind.values().forEach(faults -> Collections.shuffle(faults, random));
        return byKind;
    }

    static Fault of(Kind kind, String path, String description, Runnable change) {
        return new Fault(kind, path, description, () -> {
            change.run();
            return true;
        });
    }

    public boolean plant() {
        return planter.getAsBoolean();
    }

    @Override
    public String toString() {
        return kind + " " + path + ": " + description;
    }
}
