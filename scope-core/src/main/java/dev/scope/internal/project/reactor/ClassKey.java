package dev.scope.internal.project.reactor;

import java.util.Comparator;

/** Identifies a test class in one execution. */
public record ClassKey(ExecutionId execution, String name) implements Comparable<ClassKey> {
    private static final Comparator<ClassKey> ORDER =
            Comparator.comparing(ClassKey::execution).thenComparing(ClassKey::name);

    public ClassKey(String module, String execution, String name) {
        this(new ExecutionId(module, execution), name);
    }

    public String module() {
        return execution.module();
    }

    @Override
    public int compareTo(ClassKey other) {
        return ORDER.compare(this, other);
    }
}
