package dev.scope.agent.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Line;
import dev.scope.internal.support.protocol.TraceEntry;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes one JVM's trace, in lines of URL-encoded words. Whenever a test class begins or ends, it writes what all
 * threads have done since the last such moment, under the classes that were running.
 */
public final class TraceWriter {
    private final OutputStream out;
    private final MethodRegistry methods;
    private final RecorderConfig config;
    private final Set<List<String>> events = ConcurrentHashMap.newKeySet();
    private final List<String> begun = new ArrayList<>();
    private final ThreadLocal<boolean[]> busy = ThreadLocal.withInitial(() -> new boolean[1]);
    private volatile Set<String> running = Collections.emptySet();
    private volatile @Nullable Throwable failure;

    /** A piece of the recorder's own work, which must not be recorded itself. */
    interface Work<T> {
        void run(T input) throws Exception;
    }

    TraceWriter(OutputStream out, MethodRegistry methods, RecorderConfig config) {
        this.out = out;
        this.methods = methods;
        this.config = config;
    }

    /**
     * Runs the work without recording it, or does nothing if this thread is already inside such work. A failure marks
     * the trace incomplete, and never reaches the caller.
     */
    <T> void guard(Work<T> work, T input) {
        // Nothing before the flag may link a lambda or load a class, as that would come back here.

        boolean[] flag = busy.get();
        if (!flag[0]) {
            flag[0] = true;
            try {
                work.run(input);
            } catch (Exception | LinkageError | VirtualMachineError e) {
                markIncomplete(e);
            } finally {
                flag[0] = false;
            }
        }
    }

    /** Notes that the trace may lack something from now on. */
    void markIncomplete(Throwable cause) {
        failure = cause;
    }

    CallStack callStack() {
        return new CallStack(config);
    }

    void note(EventKind kind, String subject) {
        events.add(Arrays.asList(TraceEntry.EVENT.name(), kind.name(), subject));
    }

    void note(EventKind kind, String subject, CallStack stack) {
        events.add(stack.fields(kind, subject));
    }

    /** Returns the test classes that are running. */
    Set<String> running() {
        return running;
    }

    public synchronized void begin(String testClass) {
        begun.add(testClass);
        flush();
    }

    public synchronized void end(String testClass) {
        begun.remove(testClass);
        flush();
    }

    public synchronized void endAll() {
        begun.clear();
        flush();
    }

    /** Ends the trace, once the test provider has returned. A trace without this ending comes from a lost fork. */
    public synchronized void complete() {
        endAll();
        guard(
                out::write,
                Line.encode(Collections.singletonList(TraceEntry.COMPLETE.name()))
                        .getBytes(UTF_8));
    }

    private void flush() {
        guard(this::write, new HashSet<>(begun));
    }

    private void write(Set<String> next) throws IOException {
        List<String> during = new ArrayList<>(Collections.singleton(TraceEntry.SPAN.name()));
        during.addAll(running);
        running = next;
        List<List<String>> lines = new ArrayList<>(Collections.singleton(during));
        lines.addAll(methods.take());
        for (Iterator<List<String>> all = events.iterator(); all.hasNext(); all.remove()) {
            lines.add(all.next());
        }
        if (failure != null) {
            lines.add(Arrays.asList(TraceEntry.INCOMPLETE.name(), String.valueOf(failure)));
        }
        StringBuilder text = new StringBuilder();
        for (List<String> line : lines) {
            text.append(Line.encode(line));
        }
        out.write(text.toString().getBytes(UTF_8));
    }
}
