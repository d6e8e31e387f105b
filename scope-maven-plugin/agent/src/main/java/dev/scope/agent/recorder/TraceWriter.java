package dev.scope.agent.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.agent.boot.Probes;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.Line;
import dev.scope.internal.support.protocol.ScopeKind;
import dev.scope.internal.support.protocol.TraceEntry;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Writes one JVM's trace, in lines of URL-encoded words. Whenever a test class begins or ends, it writes what all
 * threads have done since the last such moment, under the classes that were running and the scopes that were open.
 */
public final class TraceWriter {
    /**
     * A stack is costly to take, so this many occurrences of an event are attributed to callers, and the rest to
     * anyone.
     */
    private static final int MOST_STACKS = 256;

    /** Discovery inspects each test class thousands of times, and a test may connect as often. */
    private static final int MOST_STACKS_OF_FREQUENT_EVENTS = 20_000;

    private static final int MOST_BUFFERED = 5_000;
    private static final int MOST_IN_A_SPAN = 1_000_000;

    private final OutputStream out;
    private final MethodRegistry methods;
    private final RecorderConfig config;
    private final LibraryRegistry libraries = new LibraryRegistry();
    private final ProbeArrays probes = new ProbeArrays();
    private final AtomicInteger buffered = new AtomicInteger();
    private final EventBuffer forAllClasses = new EventBuffer(new AtomicInteger());
    private final Map<Set<String>, Activity> activities = new LinkedHashMap<>();
    private final List<String> openScopes = new ArrayList<>();
    private final Set<String> scopesOfClasses = new HashSet<>();
    private volatile Activity current = activityOfOpenScopes();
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
                if (buffered.get() > MOST_BUFFERED) {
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
        return CallStack.current(config, libraries, isOpen(ScopeKind.SPRING_CONTEXT));
    }

    ProbeArrays probes() {
        return probes;
    }

    /** Takes the hits so far for the running classes, and gives JaCoCo all that were ever taken. */
    synchronized void beforeJacocoReads() {
        takeFlags();
        probes.beforeReading();
    }

    LibraryRegistry libraries() {
        return libraries;
    }

    /**
     * Returns the callers of one more occurrence of an event, or null if the event is already noted for any caller. The
     * last stack before that is {@link CallStack#UNKNOWN}.
     */
    @Nullable
    CallStack callersOf(EventKind kind, String subject) {
        boolean frequent = kind == EventKind.CONNECT || (kind == EventKind.CLASS && running.isEmpty());
        return callersOf(kind, subject, frequent ? MOST_STACKS_OF_FREQUENT_EVENTS : MOST_STACKS);
    }

    private @Nullable CallStack callersOf(EventKind kind, String subject, int limit) {
        int earlier = current.events.count(kind, subject, limit);
        if (earlier < limit) {
            return callStack();
        }
        return earlier == limit ? CallStack.UNKNOWN : null;
    }

    void note(EventKind kind, String subject) {
        current.events.add(kind, subject);
    }

    /** Notes an event as if it happened after the last test class, where it counts for each. */
    void noteForAllClasses(EventKind kind, String subject) {
        forAllClasses.add(kind, subject);
    }

    /** Returns whether the event is noted without callers, for the classes and scopes of this moment. */
    boolean isNoted(EventKind kind, String subject) {
        return current.events.has(kind, subject);
    }

    void note(EventKind kind, String subject, CallStack stack) {
        current.events.add(stack.fields(kind, subject));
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
        if (!running.isEmpty() || !Probes.anyStarted() || isOpen(ScopeKind.DISCOVERY)) {
            note(kind, type);
            return;
        }
        CallStack stack = callersOf(kind, type, MOST_STACKS_OF_FREQUENT_EVENTS);
        if (stack != null) {
            note(kind, type, stack);
        }
    }

    /** Returns the test classes that are running. */
    Set<String> running() {
        return running;
    }

    boolean isOpen(ScopeKind kind) {
        return current.isOpen(kind);
    }

    /**
     * Opens a scope for all threads, as its work may be spread over several. It must be closed as often as it is
     * opened.
     */
    synchronized void open(String scope) {
        takeFlags();
        openScopes.add(scope);
        current = activityOfOpenScopes();
    }

    synchronized void close(String scope) {
        takeFlags();
        openScopes.remove(scope);
        current = activityOfOpenScopes();
    }

    /** Opens a scope until no test class is running. */
    synchronized void openWhileClassesRun(String scope) {
        if (!running.isEmpty() && scopesOfClasses.add(scope)) {
            open(scope);
        }
    }

    private void takeFlags() {
        BitSet started = new BitSet();
        methods.take(started);
        current.methods.or(started);
        probes.take(started, methods, current.probes);
        libraries.take(current.libraries);
    }

    private Activity activityOfOpenScopes() {
        Set<String> scopes = new TreeSet<>(openScopes);
        if (!activities.containsKey(scopes)) {
            activities.put(scopes, new Activity(scopes, buffered));
            buffered.incrementAndGet();
        }
        return activities.get(scopes);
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
        runUnrecorded(this::writeEnding, forAllClasses);
    }

    private void writeEnding(EventBuffer events) throws IOException {
        if (!probes.format().isEmpty()) {
            events.add(EventKind.COVERAGE, probes.format());
        }
        List<List<String>> lines = new ArrayList<>();
        lines.add(line(TraceEntry.SPAN, Collections.emptySet()));
        lines.addAll(events.drain());
        lines.add(line(TraceEntry.COMPLETE, Collections.emptySet()));
        write(lines);
    }

    private void flush() {
        runUnrecorded(this::endSpan, new HashSet<>(begun));
    }

    private void endSpan(Set<String> next) throws IOException {
        Set<String> ended = running;
        running = next;
        writtenInSpan = 0;
        Probes.startSpan();
        List<List<String>> lines = drain(ended);
        probes.startSpan();
        if (next.isEmpty()) {
            openScopes.removeAll(scopesOfClasses);
            scopesOfClasses.clear();
            current = activityOfOpenScopes();
        }
        if (failure != null) {
            lines.add(Arrays.asList(TraceEntry.INCOMPLETE.name(), failure));
        }
        write(lines);
    }

    /** Writes the activity early, so that it does not fill the tests' heap. */
    private synchronized void spill() throws IOException {
        List<List<String>> lines = drain(running);
        if (writtenInSpan > MOST_IN_A_SPAN) {
            markIncomplete("its JVM used more than a million files, classes or variables in one test class");
        } else {
            writtenInSpan += lines.size();
            write(lines);
        }
    }

    /**
     * Returns a span for the current activity, and for each other that holds something. An activity is dropped only
     * once it is found empty, as a thread may still be adding an event to it.
     */
    private List<List<String>> drain(Set<String> classes) {
        takeFlags();
        buffered.set(0);
        List<List<String>> lines = new ArrayList<>();
        for (Iterator<Activity> all = activities.values().iterator(); all.hasNext(); ) {
            Activity activity = all.next();
            List<List<String>> events = activity.events.drain();
            if (activity != current && events.isEmpty() && activity.isIdle()) {
                all.remove();
                continue;
            }
            lines.add(line(TraceEntry.SPAN, classes));
            lines.add(line(TraceEntry.SCOPES, activity.scopes));
            lines.add(line(TraceEntry.LIBRARIES, libraries.namesOf(activity.libraries)));
            lines.addAll(methods.lines(activity.methods));
            lines.addAll(events);
            activity.probes.forEach((array, hit) -> lines.add(array.line(hit)));
            activity.probes.clear();
            activity.methods.clear();
            activity.libraries.clear();
        }
        return lines;
    }

    private static List<String> line(TraceEntry entry, Collection<String> fields) {
        List<String> words = new ArrayList<>(Collections.singleton(entry.name()));
        words.addAll(fields);
        return words;
    }

    private void write(List<List<String>> lines) throws IOException {
        StringBuilder text = new StringBuilder();
        for (List<String> line : lines) {
            text.append(Line.encode(line));
        }
        out.write(text.toString().getBytes(UTF_8));
    }
}
