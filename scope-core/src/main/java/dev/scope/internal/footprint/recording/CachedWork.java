package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.Reference;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the work that a test class was spared by state outside all scopes: the making of objects that it did not build,
 * and the filling of lazy fields, memoising maps and caching proxies.
 */
final class CachedWork {
    private final CodeIndex code;
    private final JvmHistory history;
    private final Callers callers;
    private final UsageCollector usage;
    private final ObservedWork observed;
    private final SparedWork spared;
    private final CacheFillings fillings;
    private final CallGraph calls;
    private final Deque<Member> newlyObserved = new ArrayDeque<>();
    private final Set<String> typesOfObjects = new HashSet<>();
    private final Map<String, Set<String>> receiversByKey = new HashMap<>();
    private boolean followsReflection;

    /**
     * Starts with nothing observed.
     *
     * @param isOfAnotherClass whether a span is not the test class's own
     */
    CachedWork(
            CodeIndex code,
            JvmHistory history,
            Memoisers memoisers,
            UsageCollector usage,
            Predicate<TraceSpan> isOfAnotherClass) {
        this.code = code;
        this.history = history;
        this.callers = memoisers.callers();
        this.usage = usage;
        this.observed = new ObservedWork(code, history, isOfAnotherClass.and(span -> !usage.usesAny(span.scopes())));
        this.spared = new SparedWork(code, history, callers, observed, usage);
        this.fillings = new CacheFillings(code, history, memoisers, observed, spared);
        this.calls = spared.calls();
        history.setUpOfOthers().forEach(calls::reach);
    }

    void addOwn(TraceSpan span) {
        observe(span).filter(Member::isConstructor).map(Member::owner).forEach(type -> {
            observed.built().add(type);
            calls.dispatchTo(type);
        });
    }

    /**
     * Adds the span of a scope. Its objects and lambdas outlive it, and a library may have kept what they returned
     * since.
     *
     * @param bySpring whether Spring holds the objects. It calls them by name for each request, and its caches have
     *     scopes
     */
    void addShared(TraceSpan span, boolean bySpring) {
        observe(span).forEach(method -> {
            code.functions(method).forEach(function -> calls.call(function.call()));
            if (method.isConstructor()) {
                spared.share(method.owner(), !bySpring);
                history.ranByExpressionIn(method.owner())
                        .filter(observed::ranForAnother)
                        .forEach(calls::reach);
            }
            if (!bySpring && code.foreign().callsALibrary(method)) {
                spared.reachLiteralsOf(method);
            }
        });
    }

    private Stream<Member> observe(TraceSpan span) {
        List<Member> methods = span.ran().stream().filter(code::declares).toList();
        methods.stream().filter(observed::add).forEach(newlyObserved::add);
        return methods.stream();
    }

    Map<Member, TraceSpan> fillers() {
        Map<Member, TraceSpan> runs = new HashMap<>();
        fillings.fillers().stream()
                .filter(usage::runs)
                .forEach(method -> observed.firstRunForAnother(method).ifPresent(span -> runs.put(method, span)));
        return runs;
    }

    void addKept(JvmHistory.Occurrence earlier) {
        spared.addKept(earlier);
    }

    /**
     * Adds the static methods of a type that reflection may have called for another class, such as an enum's
     * {@code values()}. The caller may have kept their results.
     */
    void addUsedType(String type) {
        Stream.concat(history.ranByNameIn(type), Stream.of(new Member(type, "values()[L" + type + ";")))
                .filter(method ->
                        observed.ranForAnother(method) && (followsReflection || !code.isInstanceMethod(method)))
                .forEach(calls::reach);
    }

    /** Applies the rules until they add nothing. */
    void follow() {
        do {
            while (!newlyObserved.isEmpty()) {
                inspect(newlyObserved.remove());
            }
            spared.follow();
            fillings.check();
            if (calls.isDone()) {
                addProxiedCalls();
                List.copyOf(typesOfObjects).forEach(this::addMaking);
            }
        } while (!calls.isDone() || !fillings.isDone());
    }

    private void inspect(Member method) {
        if (code.isInstanceMethod(method) && !method.isConstructor()) {
            typesOfObjects.add(method.owner());
        }
        // A library may keep the result of a function or an object that it is given, and then never call one again.
        code.functions(method).stream()
                .filter(function -> code.foreign().callsALibrary(method)
                        && !observed.has(function.call().target()))
                .forEach(calls::callFunction);
        if (method.isConstructor()
                && !history.isTest(method.owner())
                && code.roles().servesALibrary(method.owner())) {
            code.callbacks(method.owner()).stream()
                    .filter(callback -> !observed.has(callback))
                    .forEach(calls::reach);
        }
        // Test code branches mostly to see whether its fixture is there, and a library may hold that.
        if (code.isTestCode(method.owner())
                && code.foreign().callsALibrary(method)
                && !code.flow(method).tested().isEmpty()) {
            spared.addCallsNotMadeBy(method);
        }
        if (code.foreign().iteratesAKeptServiceLoader(method)) {
            calls.reach(method);
        }
        noteObjectsUsedBy(method);
    }

    private void noteObjectsUsedBy(Member method) {
        for (Reference reference : code.references(method)) {
            Member target = reference.target();
            if (reference.kind() == Reference.Kind.VIRTUAL_CALL && code.has(target.owner())) {
                receiversByKey
                        .computeIfAbsent(target.key(), first -> new HashSet<>())
                        .add(target.owner());
            } else if (reference.kind() == Reference.Kind.FIELD
                    && code.has(target.owner())
                    && !code.isPartOf(target.owner(), method.owner())) {
                typesOfObjects.add(target.owner());
            }
        }
    }

    /**
     * Adds the earlier constructor calls of a type whose objects the class uses and did not build. Where an injector
     * made such a call, it built the arguments too.
     */
    private void addMaking(String type) {
        // A deserialiser or a mock library builds objects without a constructor.
        if (history.builtSubtypesOf(type).isEmpty() && !code.isInterface(type)) {
            spared.share(type, false);
        }
        Stream<Member> constructors = observed.built().contains(type) || spared.isShared(type) || code.isInterface(type)
                ? history.ranByNameIn(type).filter(method -> observed.ranForAnother(method) && !observed.has(method))
                : history.builtSubtypesOf(type).stream().flatMap(built -> history.ranIn(built).stream());
        constructors.filter(Member::isConstructor).forEach(constructor -> {
            calls.reach(constructor);
            if (history.ranByNameIn(constructor.owner()).anyMatch(constructor::equals)) {
                code.parameterTypes(constructor).stream()
                        .filter(argument -> code.has(argument) && typesOfObjects.add(argument))
                        .forEach(this::addMaking);
            }
        });
    }

    /**
     * Adds the calls that a caching proxy may have answered. An annotation on a shared object's method may ask a
     * library for such a proxy. A memoiser that uses reflection may have answered any call that reached no method, or
     * skipped a method of the test class.
     */
    private void addProxiedCalls() {
        for (String type : List.copyOf(spared.sharedTypes())) {
            code.roles().methodsThatAProxyMayCache(type).stream()
                    .filter(key -> receiversByKey.getOrDefault(key, Set.of()).stream()
                            .anyMatch(receiver -> code.isRelated(receiver, type)))
                    .forEach(key -> calls.call(new Reference(Reference.Kind.VIRTUAL_CALL, new Member(type, key))));
        }
        if (spared.invokesByReflection() && !followsReflection) {
            followsReflection = true;
            List.copyOf(usage.usedTypes()).forEach(this::addUsedType);
            observed.built().stream()
                    .filter(history::isTest)
                    .flatMap(test -> code.of(test).code().keySet().stream().map(key -> new Member(test, key)))
                    .filter(method -> !observed.has(method))
                    .flatMap(method -> code.references(method).stream().filter(Reference::isCall))
                    .forEach(calls::call);
            observed.methods().stream()
                    .flatMap(method -> observed.callsNotMadeBy(method, callers))
                    .filter(call -> call.kind() == Reference.Kind.VIRTUAL_CALL)
                    .flatMap(call -> callers.targetsOf(call).stream())
                    .filter(history::mayHaveBeenProxied)
                    .forEach(calls::reach);
        }
    }
}
