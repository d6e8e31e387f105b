package dev.scope.internal.support;

import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed when it is first asked for. Threads can share it. A failure is not remembered. */
public final class Lazy<T> implements Supplier<T> {
    private final Supplier<T> source;
    private @Nullable T value;

    public Lazy(Supplier<T> source) {
        this.source = source;
    }

    @Override
    public synchronized T get() {
        if (value == null) {
            value = source.get();
        }
        return value;
    }

    /** Returns the value if it has been computed, and otherwise empty. */
    public synchronized Optional<T> ifComputed() {
        return Optional.ofNullable(value);
    }
}
