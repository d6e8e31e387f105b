package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.support.protocol.ScopeKind;
import dev.scope.internal.support.protocol.TraceEntry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Works out the usage of one test class: what it was seen to do, and all that it did not have to do because its JVM had
 * done it for another class. That is the work of the scopes that it uses, what its libraries may have kept, earlier
 * reflection on its types, and the {@linkplain CachedWork work behind shared objects and caches}.
 */
final class UsageAttribution implements UsageCollector.Listener {
    private static final Sharing SET_UP = new Sharing("its JVM", "the set-up before the tests");

    private final String testClass;
    private final CodeIndex code;
    private final JvmHistory history;
    private final InspectedTypes inspected;
    private final UsageCollector usage;
    private final CachedWork cached;
    /** The steps that add shared work. They are deferred, so that what the class did itself is collected first. */
    private final Deque<Runnable> pending = new ArrayDeque<>();

    private final List<TraceSpan> ownSpans = new ArrayList<>();
    private final Set<TraceSpan> added = Collections.newSetFromMap(new IdentityHashMap<>());

    /**
     * Starts with the types that a framework inspects to discover the class.
     *
     * @param testClass the binary name
     */
    UsageAttribution(String testClass, CodeIndex code, JvmHistory history, Memoisers memoisers) {
        this.testClass = testClass;
        this.code = code;
        this.history = history;
        this.inspected = new InspectedTypes(code, testClass.replace('.', '/'));
        this.usage = new UsageCollector(code, this);
        this.cached = new CachedWork(code, history, memoisers, usage, this::isOfAnotherClass);
        usage.load(testClass.replace('.', '/'), Sharing.NONE);
        inspected.ofTheProject().forEach(type -> usage.reflectOnAll(type, Sharing.NONE));
    }

    InspectedTypes inspected() {
        return inspected;
    }

    /** Returns the spans in which the class ran or was discovered. */
    List<TraceSpan> ownSpans() {
        return ownSpans;
    }

    Set<Scope> scopes() {
        return usage.scopes();
    }

    /** Returns whether the class runs a method, or shares a run of it. */
    boolean runs(Member method) {
        return usage.runs(method);
    }

    /**
     * Returns the methods that filled a cache which the class reads, each with the span of its first run for another
     * class.
     */
    Map<Member, TraceSpan> fillers() {
        return cached.fillers();
    }

    private boolean isOfAnotherClass(TraceSpan span) {
        return !span.running().contains(testClass) && !added.contains(span);
    }

    /** Adds spans in which the class ran, first those that it had to itself. */
    void add(List<TraceSpan> spans) {
        ownSpans.addAll(spans);
        spans.stream()
                .sorted(Comparator.comparingInt(span -> span.running().size()))
                .forEach(span -> {
                    usage.add(span, Sharing.ofOwn(span, testClass));
                    cached.addOwn(span);
                });
    }

    /**
     * Adds what the JVM did outside all test classes. The discovery and instantiation of other test classes is left
     * out, unless this class is a suite whose own discovery was not seen.
     *
     * @param alone whether the JVM ran no other class, so that all it did was for this one
     */
    void add(ActivityOutsideTests outsideTests, boolean alone) {
        List<TraceSpan> discovery = Stream.concat(
                        Stream.of(testClass),
                        inspected.ofTheProject().stream()
                                .map(type -> type.replace('/', '.'))
                                .filter(name -> name.startsWith(testClass + "$")))
                .flatMap(name -> history.spansOf(new Scope(ScopeKind.DISCOVERY, name)).stream())
                .toList();
        add(discovery);
        added.addAll(discovery);
        boolean all = alone || (inspected.isSuite() && discovery.isEmpty());
        for (TraceSpan span : all ? List.of(outsideTests.whole()) : outsideTests.partsFor(inspected.ofTheProject())) {
            span.ran().stream()
                    .filter(method ->
                            code.declares(method) && inspected.ofTheProject().contains(method.owner()))
                    .forEach(method -> usage.addMethod(method, Sharing.NONE));
            pending.add(() -> {
                usage.add(span, SET_UP);
                span.ran().forEach(method -> usage.reflectOnAll(method.owner(), SET_UP));
                cached.addShared(span, false);
            });
        }
    }

    ClassUsage complete() {
        usage.addLibrary(TraceEntry.ANY_LIBRARY);
        do {
            while (!pending.isEmpty()) {
                pending.remove().run();
            }
            cached.follow();
        } while (!pending.isEmpty());
        return usage.usage(history.ofLibraries());
    }

    @Override
    public void usesScope(Scope scope) {
        pending.add(() -> {
            for (TraceSpan span : history.spansOf(scope)) {
                if (isOfAnotherClass(span)) {
                    usage.add(span, Sharing.of(scope.describe(), span));
                    cached.addShared(span, scope.kind() == ScopeKind.SPRING_CONTEXT);
                }
            }
        });
    }

    /** Reflection on a type is cached everywhere, so its users share all earlier reflection on it. */
    @Override
    public void usesType(String type) {
        usage.addScope(new Scope(ScopeKind.INITIALISER, type));
        pending.add(() -> {
            for (JvmHistory.Occurrence earlier : history.reflectionOn(type)) {
                usage.addEvent(earlier.event(), Sharing.of("cached reflection", earlier.span()));
            }
            cached.addUsedType(type);
        });
    }

    /** The JVM verifies a class only once, and loads some of the classes that it mentions for that. */
    @Override
    public void runsCodeOf(String type, Sharing sharing) {
        pending.add(() -> code.loadedToVerify(type).stream()
                .filter(history::loaded)
                .forEach(mentioned -> usage.load(mentioned, sharing)));
    }

    @Override
    public void usesLibrary(String library) {
        String what = library.equals(TraceEntry.ANY_LIBRARY) ? "its JVM" : "what " + library + " keeps";
        pending.add(() -> {
            for (JvmHistory.Occurrence earlier : history.keptBy(library)) {
                if (isOfAnotherClass(earlier.span())) {
                    usage.addEvent(earlier.event(), Sharing.of(what, earlier.span()));
                    cached.addKept(earlier);
                }
            }
        });
    }
}
