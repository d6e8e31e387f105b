package dev.scope.agent.boot;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/** Holds one flag for each method of the project, and one listener for each intercepted method of the JDK. */
public final class Probes {
    private static final int PAGE_BITS = 12;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final boolean[][] FLAGS = new boolean[PAGE][];
    private static final List<Consumer<Object[]>> LISTENERS = new CopyOnWriteArrayList<>();

    private Probes() {}

    public static void hit(int method) {
        boolean[] page = FLAGS[method >>> PAGE_BITS];
        // Reading first keeps threads from fighting over a cache line.
        if (!page[method & (PAGE - 1)]) {
            page[method & (PAGE - 1)] = true;
        }
    }

    /** Makes room for a method's flag. Methods are numbered from 0, up to 16 million. */
    public static void reserve(int method) {
        if (FLAGS[method >>> PAGE_BITS] == null) {
            FLAGS[method >>> PAGE_BITS] = new boolean[PAGE];
        }
    }

    /** Returns whether the method has started since the last call, and clears its flag. */
    public static boolean take(int method) {
        boolean[] page = FLAGS[method >>> PAGE_BITS];
        boolean hit = page[method & (PAGE - 1)];
        if (hit) {
            page[method & (PAGE - 1)] = false;
        }
        return hit;
    }

    public static int listen(Consumer<Object[]> listener) {
        LISTENERS.add(listener);
        return LISTENERS.size() - 1;
    }

    public static void notifyListener(int listener, Object[] call) {
        LISTENERS.get(listener).accept(call);
    }
}
