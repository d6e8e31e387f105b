package dev.scope.internal.project.reactor;

import java.util.Comparator;

/** A test class in one execution of one module. */
public record ClassKey(String module, String execution, String name) implements Comparable<ClassKey> {
    private static final Comparator<ClassKey> ORDER = Comparator.comparing(ClassKey::module)
            .thenComparing(ClassKey::execution)
            .thenComparing(ClassKey::name);

    @Override
    public int compareTo(ClassKey other) {
        return ORDER.compare(this, other);
    }
}
