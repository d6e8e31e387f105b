package dev.scope.agent.boot;

import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The one class that woven code calls. It holds a flag for each method of the project and for each library, and a
 * listener for each intercepted method of the JDK.
 */
public final class Probes {
    public static final int MOST_METHODS = 1 << 21;
    public static final int MOST_LIBRARIES = 4096;

    private static final int BLOCK_BITS = 6;
    private static final int BLOCK = 1 << BLOCK_BITS;
    private static final boolean[] METHODS = new boolean[MOST_METHODS];
    /** Says which blocks of flags hold a set one, so that taking the flags costs little when few methods have run. */
    private static final boolean[] TOUCHED_BLOCKS = new boolean[MOST_METHODS / BLOCK];

    private static final boolean[] LIBRARIES = new boolean[MOST_LIBRARIES];
    private static final List<Consumer<Object[]>> LISTENERS = new CopyOnWriteArrayList<>();
    private static final ThreadLocal<boolean[]> IN_RECORDER = new ThreadLocal<>();
    private static final ThreadLocal<Object[]> CALL = new ThreadLocal<>();
    private static volatile boolean anyStarted;
    private static volatile @Nullable Object variables;
    private static volatile @Nullable Object properties;

    private Probes() {}

    /** Notes that a method of the project has started. This must stay small enough for every compiler to inline. */
    public static void hit(int method) {
        // Reading first keeps threads from fighting over a cache line.
        if (!METHODS[method]) {
            hitFirst(method);
        }
    }

    private static void hitFirst(int method) {
        METHODS[method] = true;
        anyStarted = true;
        TOUCHED_BLOCKS[method >>> BLOCK_BITS] = true;
    }

    /** Notes that a method of a library has started. */
    public static void use(int library) {
        if (!LIBRARIES[library]) {
            LIBRARIES[library] = true;
        }
    }

    /**
     * Adds the numbers of the methods that have started to the set, and clears their flags. The first {@code count}
     * methods are looked at.
     */
    public static void takeMethods(int count, BitSet started) {
        for (int first = 0; first < count; first += BLOCK) {
            if (TOUCHED_BLOCKS[first >>> BLOCK_BITS]) {
                TOUCHED_BLOCKS[first >>> BLOCK_BITS] = false;
                take(METHODS, first, first + BLOCK, started);
            }
        }
    }

    /**
     * Adds the numbers of the libraries that have run to the set, and clears their flags. The first {@code count}
     * libraries are looked at.
     */
    public static void takeLibraries(int count, BitSet used) {
        take(LIBRARIES, 0, count, used);
    }

    private static void take(boolean[] flags, int first, int end, BitSet taken) {
        for (int number = first; number < end; number++) {
            if (flags[number]) {
                flags[number] = false;
                taken.set(number);
            }
        }
    }

    /** Returns whether any method of the project has started since {@link #startSpan}. */
    public static boolean anyStarted() {
        return anyStarted;
    }

    public static void startSpan() {
        anyStarted = false;
    }

    public static int listen(Consumer<Object[]> listener) {
        LISTENERS.add(listener);
        return LISTENERS.size() - 1;
    }

    public static void notifyListener(int listener, Object[] call) {
        LISTENERS.get(listener).accept(call);
    }

    /** Notifies a listener of a method's return. The result goes in the call's last place. */
    public static void notifyOfReturn(Object result, int listener, Object[] call) {
        call[call.length - 1] = result;
        notifyListener(listener, call);
    }

    /**
     * Sets the two maps to watch: the environment variables and the system properties. They are known by identity, as
     * their classes implement other maps too.
     */
    public static void watch(Object environment, Object systemProperties) {
        variables = environment;
        properties = systemProperties;
    }

    /** Notifies a listener only if the map is a watched one, so that other maps stay as fast as they were. */
    public static void notifyIfWatched(int listener, Object map, Object key) {
        if ((map == variables || map == properties) && !inRecorder()[0]) {
            // The array is reused, as a test may check that looking up a property allocates nothing.
            Object[] call = CALL.get();
            if (call == null) {
                call = new Object[2];
                CALL.set(call);
            }
            call[0] = map;
            call[1] = key;
            notifyListener(listener, call);
        }
    }

    /**
     * Notifies a listener only of a class's name that ends in a digit, so that other names stay as fast as they were.
     */
    public static void notifyIfNumbered(String name, int listener) {
        char last = name.charAt(name.length() - 1);
        if (last >= '0' && last <= '9') {
            notifyListener(listener, new Object[] {name});
        }
    }

    /** Returns this thread's flag, which is set while the thread does the recorder's own work. */
    public static boolean[] inRecorder() {
        boolean[] flag = IN_RECORDER.get();
        if (flag == null) {
            flag = new boolean[1];
            IN_RECORDER.set(flag);
        }
        return flag;
    }

    /** Returns the security manager, or null to the recorder's own work, which a test must neither see nor refuse. */
    public static @Nullable Object unlessInRecorder(@Nullable Object securityManager) {
        return securityManager == null || inRecorder()[0] ? null : securityManager;
    }
}
