package dev.scope.internal.support;

import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** Reads a value for a key, either on demand or ahead of time on another thread. Threads can share it. */
public final class ReadAhead<K, V> {
    private final Function<K, V> reader;
    private final Map<K, CompletableFuture<V>> started = new ConcurrentHashMap<>();

    public ReadAhead(Function<K, V> reader) {
        this.reader = reader;
    }

    public void start(K key) {
        started.computeIfAbsent(key, first -> CompletableFuture.supplyAsync(() -> reader.apply(key)));
    }

    /** Returns the value. One that was read ahead serves a single call, so that the next call sees later writes. */
    public V read(K key) {
        CompletableFuture<V> early = started.remove(key);
        return early == null ? reader.apply(key) : early.join();
    }
}
