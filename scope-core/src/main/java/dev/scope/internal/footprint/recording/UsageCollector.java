package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.Reference;
import dev.scope.internal.support.protocol.EventKind;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Collects the usage of one test class. Each thing keeps the first reason that it is given. */
final class UsageCollector {
    private final CodeIndex code;
    private final Map<Member, Sharing> methods = new LinkedHashMap<>();
    private final Map<Member, Sharing> fields = new LinkedHashMap<>();
    private final Map<TraceEvent, Sharing> events = new LinkedHashMap<>();
    private final Set<Member> methodsAndLambdas = new HashSet<>();
    private final Set<String> classesWithCode = new HashSet<>();
    private final Set<String> loaded = new HashSet<>();
    private final Set<String> used = new HashSet<>();
    private final Set<String> libraries = new HashSet<>();
    private final Set<Scope> scopes = new HashSet<>();
    private final Listener listener;

    /** Is told once of each type, library and scope through which the test class may share earlier work. */
    interface Listener {
        /** The class depends on the state of one of the project's types. */
        void usesType(String type);

        /** The class needs the JVM to verify one of the project's types. */
        void runsCodeOf(String type, Sharing sharing);

        void usesLibrary(String library);

        void usesScope(Scope scope);
    }

    UsageCollector(CodeIndex code, Listener listener) {
        this.code = code;
        this.listener = listener;
    }

    void add(TraceSpan span, Sharing sharing) {
        span.ran().stream().filter(code::declares).forEach(method -> addMethod(method, sharing));
        span.events().forEach(event -> addEvent(event, sharing));
        span.libraries().forEach(this::addLibrary);
    }

    /** Adds a method or a lambda, and what its code names. */
    void addMethod(Member method, Sharing sharing) {
        if (!methodsAndLambdas.add(method)) {
            return;
        }
        code.declared(method).forEach(declared -> methods.putIfAbsent(declared, sharing));
        use(method.owner(), sharing);
        if (classesWithCode.add(method.owner())) {
            listener.runsCodeOf(method.owner(), sharing);
        }
        code.references(method).forEach(reference -> addReference(reference, sharing));
    }

    private void addReference(Reference reference, Sharing sharing) {
        String type = reference.target().owner();
        Reference.Kind kind = reference.kind();
        if (!code.has(type)) {
            // A native method has no probe.
            code.libraryOf(type).filter(any -> reference.isCall()).ifPresent(this::addLibrary);
            return;
        }
        if (kind == Reference.Kind.FIELD || kind == Reference.Kind.STATIC_FIELD) {
            fields.putIfAbsent(reference.target(), sharing);
        }
        if (kind == Reference.Kind.STATIC_FIELD || kind == Reference.Kind.LITERAL || kind == Reference.Kind.TEXT) {
            use(type, sharing);
        } else {
            load(type, sharing);
        }
        // A static call is resolved in the class that it names, and a lambda is an object that no constructor builds.
        if (kind == Reference.Kind.CALL
                && !used.contains(type)
                && (!reference.target().isConstructor() || code.isInterface(type))) {
            events.putIfAbsent(TraceEvent.of(EventKind.USE, type), sharing);
        }
    }

    void addEvent(TraceEvent event, Sharing sharing) {
        switch (event.kind()) {
            case LOAD -> load(event.subject(), sharing);
            case USE -> inspect(event.subject(), sharing);
            case CLASS -> {
                use(event.subject(), sharing);
                addEvent(TraceEvent.of(EventKind.CLASS_NAME, event.subject()), sharing);
                // Whoever has a nested class can ask the JVM for the one around it.
                String outer = event.subject().replaceFirst("\\$[^$/]*$", "");
                if (code.has(event.subject()) && code.has(outer)) {
                    use(outer, sharing);
                }
            }
            case FIELDS, REFLECT_VISIBLE, REFLECT -> reflect(event.kind(), event.subject(), sharing);
            case CLASS_NAME -> events.putIfAbsent(TraceEvent.of(event.kind(), event.subject()), sharing);
            case INVOKE -> use(Member.parse(event.subject()).owner(), sharing);
            case SCOPE -> addScope(Scope.parse(event.subject()));
            default -> {
                if (!event.isOfLibraries() && event.kind() != EventKind.COVERAGE) {
                    events.putIfAbsent(event, sharing);
                }
            }
        }
    }

    void addScope(Scope scope) {
        if (scopes.add(scope)) {
            listener.usesScope(scope);
        }
    }

    void addLibrary(String library) {
        if (libraries.add(library)) {
            listener.usesLibrary(library);
        }
    }

    /** Adds a type that may be loaded, with its supertypes, or one that must stay absent. */
    void load(String type, Sharing sharing) {
        if (loaded.add(type)) {
            events.put(TraceEvent.of(EventKind.LOAD, type), sharing);
            code.hierarchy(type).forEach(supertype -> load(supertype, sharing));
        }
    }

    /** Adds a type that may also be initialised or have objects, with its supertypes. */
    void use(String type, Sharing sharing) {
        load(type, sharing);
        if (!used.contains(type)) {
            for (String owner : code.hierarchy(type)) {
                if (used.add(owner)) {
                    events.putIfAbsent(TraceEvent.of(EventKind.USE, owner), sharing);
                    listener.usesType(owner);
                }
            }
        }
    }

    /** Adds a type that reflection inspected, and its annotations, whose default values that shows too. */
    private void inspect(String type, Sharing sharing) {
        use(type, sharing);
        code.hierarchy(type)
                .forEach(
                        owner -> code.of(owner).annotations().forEach(annotation -> reflectOnAll(annotation, sharing)));
    }

    /**
     * Adds reflection on a type's members. That also shows their annotations, and loads the types in their
     * declarations.
     */
    void reflect(EventKind kind, String type, Sharing sharing) {
        if (code.has(type) && events.putIfAbsent(TraceEvent.of(kind, type), sharing) == null) {
            use(type, sharing);
            use(type.substring(0, type.lastIndexOf('/') + 1) + "package-info", sharing);
            for (String owner : code.hierarchy(type)) {
                code.of(owner).annotations().forEach(annotation -> reflectOnAll(annotation, sharing));
                code.of(owner).signatures().stream().filter(code::has).forEach(named -> use(named, sharing));
            }
        }
    }

    void reflectOnAll(String type, Sharing sharing) {
        Stream.of(EventKind.REFLECT, EventKind.REFLECT_VISIBLE, EventKind.FIELDS)
                .forEach(kind -> reflect(kind, type, sharing));
    }

    /** Returns whether the test class uses any of the scopes. */
    boolean usesAny(Set<Scope> some) {
        return !some.isEmpty() && !Collections.disjoint(scopes, some);
    }

    Set<Scope> scopes() {
        return scopes;
    }

    boolean runs(Member method) {
        return methodsAndLambdas.contains(method);
    }

    Set<String> usedTypes() {
        return used;
    }

    /**
     * Returns the usage. If its code calls Spring's reflection helpers, it depends on all methods of the types that the
     * container has listed, as the helpers share the container's cache.
     */
    ClassUsage usage(List<TraceEvent> ofLibraries) {
        if (methodsAndLambdas.stream().anyMatch(code.foreign()::listsMethodsThroughSpring)) {
            Map.copyOf(events).forEach((event, sharing) -> {
                if (event.kind() == EventKind.REFLECT_VISIBLE) {
                    events.putIfAbsent(TraceEvent.of(EventKind.REFLECT, event.subject()), sharing);
                }
            });
        }
        return new ClassUsage(methods, fields, events, ofLibraries);
    }
}
