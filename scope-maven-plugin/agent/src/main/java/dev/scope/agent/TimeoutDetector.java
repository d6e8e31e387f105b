package dev.scope.agent;

import java.io.InterruptedIOException;
import java.nio.channels.ClosedByInterruptException;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;

/** Tells a timeout that a test framework raised from any other exception, by the code that created it. */
final class TimeoutDetector {
    private static final int MOST_CAUSES = 20;

    // The frameworks replace or prune the stack trace before they report, so the origin is noted earlier.
    private final Set<Throwable> raised = Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    void register(HookRegistry hooks) {
        hooks.before("org.junit.platform.engine.support.hierarchical.ThrowableCollector", "add", thrown -> {
            if (thrown[0] instanceof TimeoutException) {
                note(thrown[0], "org.junit.jupiter.engine.");
            }
        });
        hooks.after("org.junit.runners.model.TestTimedOutException", "<init>", made -> note(made[0], "org.junit."));
        hooks.after(
                "org.testng.internal.thread.ThreadTimeoutException", "<init>", made -> note(made[0], "org.testng."));
    }

    private void note(Object made, String framework) {
        if (isMadeIn((Throwable) made, framework)) {
            raised.add((Throwable) made);
        }
    }

    /**
     * Returns whether a test framework raised this exception as a timeout, and it carries no other failure. JUnit
     * attaches the failure of a late assertion or a clean-up as a suppressed exception.
     */
    boolean isTimeout(Throwable thrown) {
        return raised.contains(thrown)
                && Stream.of(thrown.getSuppressed()).allMatch(other -> raised.contains(other) || isInterruption(other));
    }

    private static boolean isMadeIn(Throwable thrown, String prefix) {
        StackTraceElement[] frames = thrown.getStackTrace();
        return frames.length > 0 && frames[0].getClassName().startsWith(prefix);
    }

    private static boolean isInterruption(Throwable thrown) {
        Throwable cause = thrown;
        for (int i = 0; cause != null && !(cause instanceof AssertionError) && i < MOST_CAUSES; i++) {
            if (cause instanceof InterruptedException
                    || cause instanceof InterruptedIOException
                    || cause instanceof ClosedByInterruptException) {
                return true;
            }
            cause = cause.getCause();
        }
        return false;
    }
}
