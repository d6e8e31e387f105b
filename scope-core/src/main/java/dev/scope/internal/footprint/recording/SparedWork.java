package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.DataFlow;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.Reference;
import dev.scope.internal.support.protocol.EventKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Adds to a test class's usage the methods that it may not have had to run because another class had, with all that
 * they call and cause.
 */
final class SparedWork {
    private static final String CACHED_STATE = "cached state";

    private final CodeIndex code;
    private final JvmHistory history;
    private final Callers callers;
    private final ObservedWork observed;
    private final UsageCollector usage;
    private final CallGraph calls;
    private final List<String> sharedTypes = new ArrayList<>();
    private final Set<String> shared = new HashSet<>();
    private final Set<String> calledByName = new HashSet<>();
    private final Set<Member> added = new HashSet<>();
    private final IdentityHashMap<TraceSpan, CallGraph> callsBySpan = new IdentityHashMap<>();
    private final Set<TraceSpan> withCallbacks = Collections.newSetFromMap(new IdentityHashMap<>());
    private final Set<TraceSpan> withCallsFromOutside = Collections.newSetFromMap(new IdentityHashMap<>());
    private boolean invokesByReflection;

    SparedWork(CodeIndex code, JvmHistory history, Callers callers, ObservedWork observed, UsageCollector usage) {
        this.code = code;
        this.history = history;
        this.callers = callers;
        this.observed = observed;
        this.usage = usage;
        this.calls = new CallGraph(code, history, history::ran);
    }

    CallGraph calls() {
        return calls;
    }

    /** Returns the types of the objects that outlive a test class, in a list that only grows. */
    List<String> sharedTypes() {
        return sharedTypes;
    }

    boolean isShared(String type) {
        return shared.contains(type);
    }

    /** Returns whether some spared method calls another that it does not name, as the handler of a proxy does. */
    boolean invokesByReflection() {
        return invokesByReflection;
    }

    /**
     * Notes that the class shares objects of a type.
     *
     * @param byName whether a library may have kept what it got from them through reflection
     */
    void share(String type, boolean byName) {
        calls.instantiate(type);
        for (String owner : code.hierarchy(type)) {
            if (shared.add(owner)) {
                sharedTypes.add(owner);
                code.roles().backgroundWorkOf(owner).forEach(calls::reach);
            }
            if (byName) {
                reachByName(owner);
            }
        }
    }

    private void reachByName(String type) {
        if (code.has(type) && calledByName.add(type)) {
            history.ranByNameIn(type).filter(observed::ranForAnother).forEach(calls::reach);
        }
    }

    /** Adds the methods that have been reached, and all that they call. */
    void follow() {
        calls.follow(this::addReached);
    }

    private void addReached(Member method) {
        Optional<TraceSpan> first = observed.firstRunForAnother(method);
        if (first.isEmpty()) {
            usage.addMethod(method, new Sharing(CACHED_STATE, ""));
            return;
        }
        add(method, first.get());
        if (method.isConstructor() && !observed.has(method)) {
            share(method.owner(), true);
        }
        Set<DataFlow.Origin> changed =
                observed.has(method) ? Set.of() : code.flow(method).changed();
        if (changed.contains(DataFlow.SERVER)) {
            addAnswersTo(method);
        } else if (changed.contains(DataFlow.DATABASE)) {
            addCallbacksOf(method);
        }
        reachLiteralsOf(method);
        invokesByReflection |= code.foreign().invokesByReflection(method);
    }

    /** Adds a method that ran in a span, without what it calls. */
    void add(Member method, TraceSpan span) {
        if (!added.add(method)) {
            return;
        }
        usage.addMethod(method, Sharing.of(CACHED_STATE, span));
        for (JvmHistory.Occurrence earlier : history.eventsOf(method)) {
            usage.addEvent(earlier.event(), Sharing.of(CACHED_STATE, earlier.span()));
            addKept(earlier);
        }
        if (code.foreign().callsALibrary(method)) {
            span.libraries().forEach(usage::addLibrary);
        }
    }

    void addScope(Scope scope) {
        usage.addScope(scope);
    }

    /** Reaches what a method of the class can call, and did not. */
    void addCallsNotMadeBy(Member method) {
        observed.callsNotMadeBy(method, callers).forEach(calls::call);
    }

    /** Adds what a framework called in a span, as it does to answer a request or an event. */
    void addCallsFromOutside(TraceSpan span) {
        if (withCallsFromOutside.add(span)) {
            addWithin(span, history.calledFromOutsideIn(span).stream());
        }
    }

    /** Adds all that may have answered the requests which a method sent for other classes. */
    void addAnswersTo(Member method) {
        history.runsOf(method).stream().filter(observed::isOfAnotherClass).forEach(this::addCallsFromOutside);
    }

    /**
     * Adds what libraries called back while a method ran for other classes, such as an entity's listener or its
     * setters.
     */
    void addCallbacksOf(Member method) {
        history.runsOf(method).stream()
                .filter(span -> observed.isOfAnotherClass(span) && withCallbacks.add(span))
                .forEach(span -> addWithin(span, history.callbacksIn(span).stream()));
    }

    /** Adds methods and what they call, as far as those ran in one span. */
    void addWithin(TraceSpan span, Stream<Member> methods) {
        CallGraph within =
                callsBySpan.computeIfAbsent(span, first -> new CallGraph(code, history, history.ranIn(span)::contains));
        methods.forEach(within::reach);
        within.follow(method -> {
            add(method, span);
            if (method.isConstructor()) {
                share(method.owner(), false);
            }
        });
    }

    /**
     * Adds the code of a class that a library looked up by name and then built or called, since the library may have
     * kept the result.
     */
    void addKept(JvmHistory.Occurrence earlier) {
        String type = earlier.event().subject();
        boolean entered = earlier.event().kind() == EventKind.CLASS
                && code.has(type)
                && !history.isTest(type)
                && history.wasEnteredByName(type, earlier.span());
        // A class that a declaration names is data, unless it implements a type that the library knows.
        if (entered && (!earlier.event().byScanner() || code.roles().hasOwnCallbacks(type))) {
            addWithin(earlier.span(), code.hierarchy(type).stream().flatMap(owner -> history.ranIn(owner).stream()));
        }
    }

    /**
     * Reaches the methods that a library may call on a class literal that it is given, as a JSON mapper or an injector
     * does. That includes the types of the class's members. A class's own literal is left out, as it serves only to get
     * a logger or a resource.
     */
    void reachLiteralsOf(Member method) {
        code.references(method).stream()
                .filter(reference -> reference.kind() == Reference.Kind.LITERAL
                        && !reference.target().owner().equals(method.owner()))
                .forEach(literal -> reachThroughMembers(literal.target().owner(), new HashSet<>()));
    }

    private void reachThroughMembers(String type, Set<String> seen) {
        if (code.has(type)
                && !history.isTest(type)
                && !history.reflectionOn(type).isEmpty()
                && seen.add(type)) {
            for (String owner : code.hierarchy(type)) {
                reachByName(owner);
                code.of(owner).signatures().forEach(named -> reachThroughMembers(named, seen));
            }
        }
    }
}
