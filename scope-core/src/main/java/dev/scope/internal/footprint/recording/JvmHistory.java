package dev.scope.internal.footprint.recording;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.Reference;
import dev.scope.internal.support.protocol.EventKind;
import dev.scope.internal.support.protocol.ScopeKind;
import dev.scope.internal.support.protocol.TraceEntry;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** All that one JVM has done so far, and so may have cached. */
final class JvmHistory {
    private final CodeIndex code;
    private final Predicate<String> isTest;
    private final Map<Member, List<TraceSpan>> runs = new HashMap<>();
    private final Map<String, Set<Member>> ranByClass = new HashMap<>();
    private final Map<String, Set<String>> builtSubtypes = new HashMap<>();
    private final Map<String, Set<String>> calledTypesByKey = new HashMap<>();
    private final Set<Member> invoked = new HashSet<>();
    private final IdentityHashMap<TraceSpan, Set<String>> enteredByName = new IdentityHashMap<>();
    private final List<Member> setUpOfOthers = new ArrayList<>();
    private final IdentityHashMap<TraceSpan, Set<Member>> ranBySpan = new IdentityHashMap<>();
    private final IdentityHashMap<TraceSpan, List<Member>> calledFromOutside = new IdentityHashMap<>();
    private final Set<String> loaded = new HashSet<>();
    private final Map<Scope, List<TraceSpan>> spansByScope = new HashMap<>();
    private final Set<TraceEvent> events = new HashSet<>();
    private final Set<TraceEvent> eventsOfQuarkus = new HashSet<>();
    private final Map<String, List<Occurrence>> reflectionByClass = new HashMap<>();
    private final Map<Member, List<Occurrence>> eventsByMethod = new HashMap<>();
    private final Map<String, List<Occurrence>> eventsByKeeper = new HashMap<>();
    private final Set<TraceEvent> knownOfLibraries = new HashSet<>();
    private final List<TraceEvent> ofLibraries = new ArrayList<>();

    /** An event, with the span in which it first happened. */
    record Occurrence(TraceEvent event, TraceSpan span) {}

    JvmHistory(CodeIndex code, Predicate<String> isTest) {
        this.code = code;
        this.isTest = isTest;
    }

    void add(TraceSpan span) {
        span.scopes().forEach(scope -> append(spansByScope, scope, span));
        span.ran().stream().filter(code::declares).forEach(method -> add(method, span));
        for (TraceEvent event : span.events()) {
            if (!isByTheTestFramework(event, span)
                    && (span.isIn(ScopeKind.QUARKUS) ? eventsOfQuarkus : events).add(event)) {
                add(new Occurrence(event, span));
            }
        }
    }

    private static <K, V> void append(Map<K, List<V>> lists, K key, V value) {
        lists.computeIfAbsent(key, first -> new ArrayList<>()).add(value);
    }

    /**
     * Returns whether the event is a test framework inspecting a class to find or run its tests, which is of no use to
     * another test class.
     */
    private boolean isByTheTestFramework(TraceEvent event, TraceSpan span) {
        if (!event.isReflection() && event.kind() != EventKind.CLASS) {
            return false;
        } else if (span.running().isEmpty() && !span.isIn(ScopeKind.QUARKUS)) {
            return code.has(event.subject())
                    && !event.mayBeByTheProject()
                    && event.keepers().isEmpty();
        }
        return isTest.test(event.subject())
                && span.running().stream().anyMatch(name -> code.isPartOf(event.subject(), name.replace('.', '/')));
    }

    private void add(Member method, TraceSpan span) {
        boolean isFirst = !runs.containsKey(method);
        append(runs, method, span);
        if (!isFirst) {
            return;
        }
        if (code.roles().setsUpOtherClasses(method)) {
            setUpOfOthers.add(method);
        }
        ranByClass.computeIfAbsent(method.owner(), first -> new HashSet<>()).add(method);
        code.references(method).stream()
                .filter(Reference::isCall)
                .map(Reference::target)
                .forEach(target -> calledTypesByKey
                        .computeIfAbsent(target.key(), first -> new HashSet<>())
                        .add(target.owner()));
        if (method.isConstructor()) {
            code.hierarchy(method.owner())
                    .forEach(type -> builtSubtypes
                            .computeIfAbsent(type, first -> new HashSet<>())
                            .add(method.owner()));
        }
    }

    private void add(Occurrence occurrence) {
        TraceEvent event = occurrence.event();
        addToLibraries(event);
        if (event.kind() == EventKind.INVOKE) {
            code.methodsOfFrame(event.subject()).forEach(invoked::add);
        } else if (event.kind() == EventKind.LOAD) {
            loaded.add(event.subject());
            // The stack cannot tell the JVM's own request from that of the method.
            Occurrence byName = new Occurrence(TraceEvent.of(EventKind.CLASS, event.subject()), occurrence.span());
            callersOf(event)
                    .filter(code.foreign()::callsAClassLoader)
                    .forEach(method -> append(eventsByMethod, method, byName));
        } else if (event.isReflection()) {
            append(reflectionByClass, event.subject(), occurrence);
        } else if (!event.isOfLibraries()) {
            keepersOf(occurrence).forEach(keeper -> append(eventsByKeeper, keeper, occurrence));
            callersOf(event).forEach(method -> append(eventsByMethod, method, occurrence));
        }
    }

    private Stream<Member> callersOf(TraceEvent event) {
        return event.projectMethod().isEmpty() ? Stream.empty() : code.methodsOfFrame(event.projectMethod());
    }

    /**
     * Returns the libraries that may have kept the result of an event. For a property that is any library, as
     * properties are looked up too often for the recorder to note the caller.
     */
    private static Stream<String> keepersOf(Occurrence occurrence) {
        TraceEvent event = occurrence.event();
        if (event.kind() == EventKind.PROPERTY) {
            return Stream.of(TraceEntry.ANY_LIBRARY);
        }
        return event.keepers().stream()
                .filter(keeper ->
                        !occurrence.span().isIn(ScopeKind.QUARKUS) || QuarkusAccesses.keepsForOtherClasses(keeper));
    }

    private void addToLibraries(TraceEvent event) {
        boolean lookUp =
                event.kind() == EventKind.RESOURCE || (event.kind() == EventKind.CLASS && !code.has(event.subject()));
        if (lookUp || event.isOfLibraries()) {
            TraceEvent plain = new TraceEvent(event.kind(), event.subject(), "", "", event.purpose(), Set.of());
            if (knownOfLibraries.add(plain)) {
                ofLibraries.add(plain);
            }
        }
    }

    boolean isTest(String type) {
        return isTest.test(type);
    }

    /** Returns the spans in which a method or a lambda ran, in order. */
    List<TraceSpan> runsOf(Member method) {
        return runs.getOrDefault(method, List.of());
    }

    boolean ran(Member method) {
        return runs.containsKey(method);
    }

    boolean loaded(String type) {
        return loaded.contains(type);
    }

    Set<Member> ranIn(String type) {
        return ranByClass.getOrDefault(type, Set.of());
    }

    Set<Member> ranIn(TraceSpan span) {
        return ranBySpan.computeIfAbsent(span, first -> Set.copyOf(span.ran()));
    }

    /** Returns the set-up that TestNG has run once for a whole group or suite. */
    List<Member> setUpOfOthers() {
        return setUpOfOthers;
    }

    /**
     * Returns the methods of a span, other than those of tests, that reflection invoked or that implement a library's
     * type.
     */
    List<Member> calledFromOutsideIn(TraceSpan span) {
        return calledFromOutside.computeIfAbsent(span, first -> {
            Set<String> names = span.events().stream()
                    .filter(event -> event.kind() == EventKind.INVOKE)
                    .map(event -> Member.parse(event.subject()).key())
                    .collect(toSet());
            return span.ran().stream()
                    .filter(method -> code.declares(method) && !isTest.test(method.owner()) && !method.isConstructor())
                    .filter(method ->
                            names.contains(method.name()) || code.roles().overridesALibrary(method))
                    .toList();
        });
    }

    /**
     * Returns those of {@link #calledFromOutsideIn} that a library calls as it maps, checks or stores an object. That
     * leaves out controllers, which only a request reaches, and what a proxy calls on behalf of the project's code.
     */
    List<Member> callbacksIn(TraceSpan span) {
        return calledFromOutsideIn(span).stream()
                .filter(method -> !code.roles().isAController(method.owner())
                        && !(code.roles().isAComponent(method.owner())
                                && isCalled(method)
                                && !code.roles().overridesALibrary(method)))
                .toList();
    }

    /**
     * Returns whether reflection has inspected a method's class or one of its supertypes, as it must to make a proxy.
     */
    boolean mayHaveBeenProxied(Member method) {
        return !isTest.test(method.owner())
                && code.hierarchy(method.owner()).stream().anyMatch(reflectionByClass::containsKey);
    }

    /** Returns the type and its subtypes, as far as their constructors have run. */
    Set<String> builtSubtypesOf(String type) {
        return builtSubtypes.getOrDefault(type, Set.of());
    }

    /**
     * Returns the methods of a class that ran through reflection, and those that may have, as the class was reflected
     * on and they have a library's annotation or no caller in the project.
     */
    Stream<Member> ranByNameIn(String type) {
        return isTest.test(type)
                ? Stream.empty()
                : ranIn(type).stream().filter(method -> invoked.contains(method) || mayHaveRunByName(method));
    }

    /**
     * Returns the methods of a bean that reflection invoked though nothing declares or calls them, as an expression in
     * an annotation does. A library may keep such a value.
     */
    Stream<Member> ranByExpressionIn(String type) {
        boolean isABean = !isTest.test(type)
                && !code.roles().isAController(type)
                && ranIn(type).stream().noneMatch(method -> method.isConstructor() && invoked.contains(method));
        return ranIn(type).stream()
                .filter(method -> isABean && invoked.contains(method) && !isCalled(method))
                .filter(method -> code.hierarchy(type).stream()
                        .allMatch(owner -> code.of(owner)
                                .methodAnnotations()
                                .getOrDefault(method.key(), Set.of())
                                .isEmpty()));
    }

    /**
     * Returns whether code that has only the name of a class may have run it in a span: reflection invoked a
     * constructor or a static method, or the class keeps objects of its own in static fields.
     */
    boolean wasEnteredByName(String type, TraceSpan span) {
        return enteredByName
                        .computeIfAbsent(
                                span,
                                first -> span.events().stream()
                                        .filter(event -> event.kind() == EventKind.INVOKE)
                                        .flatMap(event -> code.methodsOfFrame(event.subject()))
                                        .filter(method -> method.isConstructor() || !code.isInstanceMethod(method))
                                        .map(Member::owner)
                                        .collect(toSet()))
                        .contains(type)
                || spansOf(new Scope(ScopeKind.INITIALISER, type)).stream()
                        .flatMap(initialiser -> initialiser.ran().stream())
                        .anyMatch(method ->
                                method.isConstructor() && method.owner().equals(type));
    }

    /** A library may call a method through generated code, which the recorder does not see as reflection. */
    private boolean mayHaveRunByName(Member method) {
        return reflectionByClass.containsKey(method.owner())
                && (!isCalled(method) || code.roles().hasUnknownAnnotation(method));
    }

    private boolean isCalled(Member method) {
        Set<String> types = calledTypesByKey.getOrDefault(method.key(), Set.of());
        if (method.isConstructor()) {
            return types.contains(method.owner());
        }
        return method.key().equals(Member.INITIALISER)
                || types.stream()
                        .anyMatch(type -> code.has(type)
                                ? code.isRelated(type, method.owner())
                                : code.callbacks(method.owner()).contains(method));
    }

    List<TraceSpan> spansOf(Scope scope) {
        return spansByScope.getOrDefault(scope, List.of());
    }

    List<Occurrence> reflectionOn(String type) {
        return reflectionByClass.getOrDefault(type, List.of());
    }

    /** Returns the events that a method caused, with no other method of the project in between. */
    List<Occurrence> eventsOf(Member method) {
        return eventsByMethod.getOrDefault(method, List.of());
    }

    /** Returns the events whose result a library may have kept. */
    List<Occurrence> keptBy(String library) {
        return eventsByKeeper.getOrDefault(library, List.of());
    }

    /**
     * Returns all that the JVM has asked of the libraries. Each answer starts with the one before, and shares its
     * memory.
     */
    List<TraceEvent> ofLibraries() {
        int size = ofLibraries.size();
        return new AbstractList<>() {
            @Override
            public TraceEvent get(int index) {
                return ofLibraries.get(Objects.checkIndex(index, size));
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
