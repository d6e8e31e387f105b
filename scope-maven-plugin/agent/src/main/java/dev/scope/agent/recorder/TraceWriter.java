package dev.scope.agent.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.agent.boot.Probes;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Line;
import dev.scope.internal.support.protocol.TraceEntry;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes one JVM's trace, in lines of URL-encoded words. Whenever a test class begins or ends, it writes what all
 * threads have done since the last such moment, under the classes that were running.
 */
public final class TraceWriter {
    /** A stack is costly to take, so this many occurrences of an event are attributed to callers, and the rest to anyone. */
    private static final int MOST_STACKS = 256;

    /** Discovery inspects each test class thousands of times, and that must not count as anyone's doing. */
    private static final int MOST_STACKS_FOR_A_CLASS = 20_000;

    private static final int MOST_BUFFERED = 5_000;
    private static final int MOST_IN_A_SPAN = 1_000_000;

    private final OutputStream out;
    private final MethodRegistry methods;
    private final RecorderConfig config;
    private final EventBuffer events = new EventBuffer();
    private final List<String> begun = new ArrayList<>();
    private int writtenInSpan;
    private volatile Set<String> running = Collections.emptySet();
    private volatile @Nullable String failure;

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
    <T> void runUnrecorded(Work<T> work, T input) {
        // Nothing before the flag may link a lambda or load a class, as that would come back here.
        boolean[] flag = Probes.inRecorder();
        if (!flag[0]) {
            flag[0] = true;
            try {
                work.run(input);
                if (events.size() > MOST_BUFFERED) {
                    spill();
                }
            } catch (Exception | LinkageError | VirtualMachineError e) {
                // The stack or the heap may be full, so such an error is not asked for its text.
                failure = e instanceof VirtualMachineError ? "the recorder ran out of stack or memory" : e.toString();
            } finally {
                flag[0] = false;
            }
        }
    }

    /** Notes that the trace may lack something from now on. */
    void markIncomplete(String cause) {
        failure = cause;
    }

    /** Returns the current stack, however often it is asked for. */
    CallStack callStack() {
        return CallStack.current(config);
    }

    /**
     * Returns the callers of one more occurrence of an event, or null if the event is already noted for any caller. The
     * last stack before that is {@link CallStack#UNKNOWN}.
     */
    @Nullable
    CallStack callersOf(EventKind kind, String subject) {
        return callersOf(kind, subject, MOST_STACKS);
    }

    private @Nullable CallStack callersOf(EventKind kind, String subject, int limit) {
        int earlier = events.count(kind, subject, limit);
        if (earlier < limit) {
            return callStack();
        }
        return earlier == limit ? CallStack.UNKNOWN : null;
    }

    void note(EventKind kind, String subject) {
        events.add(kind, subject);
    }

    void note(EventKind kind, String subject, CallStack stack) {
        events.add(stack.fields(kind, subject));
    }

    void noteWithCallers(EventKind kind, String subject) {
        CallStack stack = callersOf(kind, subject);
        if (stack != null) {
            note(kind, subject, stack);
        }
    }

    /**
     * Notes an event about a class, given by its binary name. Its callers matter only outside all test classes, where
     * they tell the project's code from a framework that is discovering tests.
     */
    void noteOfClass(EventKind kind, String type) {
        if (!running.isEmpty() || !Probes.anyStarted()) {
            note(kind, type);
            return;
        }
        CallStack stack = callersOf(kind, type, MOST_STACKS_FOR_A_CLASS);
        if (stack != null) {
            note(kind, type, stack);
        }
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
        runUnrecorded(this::write, Collections.singletonList(Collections.singletonList(TraceEntry.COMPLETE.name())));
    }

    private void flush() {
        runUnrecorded(this::endSpan, new HashSet<>(begun));
    }

    private void endSpan(Set<String> next) throws IOException {
        List<List<String>> lines = spanHeader();
        running = next;
        writtenInSpan = 0;
        lines.addAll(methods.take());
        lines.addAll(events.drain());
        if (failure != null) {
            lines.add(Arrays.asList(TraceEntry.INCOMPLETE.name(), failure));
        }
        write(lines);
    }

    /** Writes the events early, so that they do not fill the tests' heap. */
    private synchronized void spill() throws IOException {
        List<List<String>> lines = spanHeader();
        lines.addAll(events.drain());
        if (writtenInSpan > MOST_IN_A_SPAN) {
            markIncomplete("its JVM used more than a million files, classes or variables in one test class");
        } else {
            writtenInSpan += lines.size();
            write(lines);
        }
    }

    private List<List<String>> spanHeader() {
        List<String> header = new ArrayList<>(Collections.singleton(TraceEntry.SPAN.name()));
        header.addAll(running);
        return new ArrayList<>(Collections.singleton(header));
    }

    private void write(List<List<String>> lines) throws IOException {
        StringBuilder text = new StringBuilder();
        for (List<String> line : lines) {
            text.append(Line.encode(line));
        }
        out.write(text.toString().getBytes(UTF_8));
    }
}
