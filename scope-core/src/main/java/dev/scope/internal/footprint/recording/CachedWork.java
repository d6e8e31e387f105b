package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.ClassReferences;
import dev.scope.internal.footprint.bytecode.DataFlow;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.Reference;
import dev.scope.internal.support.protocol.EventKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds the work that a test class was spared by state outside all scopes: the making of objects that it did not build, and
 * the filling of lazy fields, memoising maps and caching proxies. The recorder cannot see a cache being hit, so this follows
 * the call graph from the code that would have filled it.
 */
final class CachedWork {
    private static final String WHAT = "cached state";

    private final CodeIndex code;
    private final JvmHistory history;
    private final Memoisers memoisers;
    private final UsageCollector usage;
    private final Predicate<TraceSpan> isAnothers;
    private final CallGraph calls;
    /** The methods that ran in the test class or in its scopes. */
    private final Set<Member> observed = new HashSet<>();

    private final Deque<Member> newlyObserved = new ArrayDeque<>();
    private final Set<String> builtByTheClass = new HashSet<>();
    private final Set<String> sharedTypes = new HashSet<>();
    private final Set<String> calledByName = new HashSet<>();
    private final Set<String> typesOfObjects = new HashSet<>();
    private final Set<Member> withFallback = new HashSet<>();
    private final Map<String, List<Reference>> functionsByType = new HashMap<>();
    private final Set<String> givenToMemoisers = new HashSet<>();
    private final Map<String, Set<String>> receiversByKey = new HashMap<>();
    private final List<Memoisers.Cache> caches = new ArrayList<>();
    private final IdentityHashMap<TraceSpan, CallGraph> keptBySpan = new IdentityHashMap<>();
    private final Set<Member> checkedAliases = new HashSet<>();
    private int checkedCaches;
    private int observedForCaches;
    private boolean fillsByReflection;

    /** The predicate says whether a span is not the test class's own. */
    CachedWork(
            CodeIndex code,
            JvmHistory history,
            Memoisers memoisers,
            UsageCollector usage,
            Predicate<TraceSpan> isAnothers) {
        this.code = code;
        this.history = history;
        this.memoisers = memoisers;
        this.usage = usage;
        this.isAnothers = isAnothers;
        this.calls = new CallGraph(code, history, history::ran);
        memoisers.ofTheJvm().forEach(caches::add);
    }

    void addOwn(TraceSpan span) {
        observe(span).filter(Member::isConstructor).map(Member::owner).forEach(type -> {
            builtByTheClass.add(type);
            calls.dispatchTo(type);
        });
    }

    /**
     * Adds the span of a scope. Its objects and lambdas outlive it, and a library may have kept what they returned since.
     *
     * @param bySpring whether Spring holds the objects. It calls them by name for each request, and its caches have scopes
     */
    void addShared(TraceSpan span, boolean bySpring) {
        observe(span).forEach(method -> {
            code.functions(method).forEach(function -> calls.call(function.call()));
            if (method.isConstructor()) {
                share(method.owner(), bySpring);
            }
        });
    }

    private Stream<Member> observe(TraceSpan span) {
        List<Member> methods = span.ran().stream().filter(code::declares).toList();
        methods.stream().filter(observed::add).forEach(newlyObserved::add);
        return methods.stream();
    }

    /** A library that found a class by name, and then built it or called it, may have kept what it got from that class. */
    void addKept(JvmHistory.Occurrence earlier) {
        String type = earlier.event().subject();
        if (earlier.event().kind() != EventKind.CLASS
                || !code.has(type)
                || history.isTest(type)
                || !history.wasEnteredByName(type, earlier.span())) {
            return;
        }
        // A class that a declaration names is data, unless it implements a type that the library knows.
        if (!earlier.event().byScanner() || code.hasOwnCallbacks(type)) {
            CallGraph inTheSpan = keptBySpan.computeIfAbsent(
                    earlier.span(), span -> new CallGraph(code, history, Set.copyOf(span.ran())::contains));
            code.hierarchy(type).forEach(owner -> history.ranIn(owner).forEach(inTheSpan::reach));
            inTheSpan.follow(method -> {
                addWorkOf(method, earlier.span());
                if (method.isConstructor()) {
                    share(method.owner(), true);
                }
            });
        }
    }

    /** Whoever reflected on a type may have kept the results of its static methods, such as the constants of an enum. */
    void addUsedType(String type) {
        Stream.concat(history.ranByNameIn(type), Stream.of(new Member(type, "values()[L" + type + ";")))
                .filter(method -> ranForAnother(method) && (fillsByReflection || !code.isInstanceMethod(method)))
                .forEach(calls::reach);
    }

    private boolean ranForAnother(Member method) {
        return runForAnother(method).isPresent();
    }

    /** Returns a span in which the method ran neither for the test class nor in one of its scopes. */
    private Optional<TraceSpan> runForAnother(Member method) {
        return history.firstRunsOf(method).stream()
                .filter(span -> isAnothers.test(span) && !usage.usesAny(span.scopes()))
                .findFirst();
    }

    private void share(String type, boolean bySpring) {
        calls.instantiate(type);
        for (String owner : code.hierarchy(type)) {
            if (sharedTypes.add(owner)) {
                memoisers.ofObjectsOf(owner).forEach(caches::add);
            }
            if (!bySpring) {
                reachByName(owner);
            }
        }
    }

    private void reachByName(String type) {
        if (code.has(type) && calledByName.add(type)) {
            history.ranByNameIn(type).filter(this::ranForAnother).forEach(calls::reach);
        }
    }

    /** Applies the rules until they add nothing. */
    void follow() {
        do {
            while (!newlyObserved.isEmpty()) {
                inspect(newlyObserved.remove());
            }
            calls.follow(this::addFiller);
            if (observed.size() != observedForCaches) {
                observedForCaches = observed.size();
                checkedCaches = 0;
                checkedAliases.clear();
            }
            while (checkedCaches < caches.size()) {
                addAliases(caches.get(checkedCaches));
                addCache(caches.get(checkedCaches++));
            }
            if (calls.isDone()) {
                addProxiedCalls();
                typesOfObjects.forEach(this::addMaking);
            }
        } while (!calls.isDone());
    }

    /** A library may keep the result of a function that it is given, and then never call it again. */
    private void inspect(Member method) {
        if (code.isInstanceMethod(method) && !method.isConstructor()) {
            typesOfObjects.add(method.owner());
        }
        for (ClassReferences.Function function : code.functions(method)) {
            Member target = function.call().target();
            functionsByType
                    .computeIfAbsent(function.type(), first -> new ArrayList<>())
                    .add(function.call());
            if (givenToMemoisers.contains(function.type())
                    || (code.callsALibrary(method) && !observed.contains(target) && ranForAnother(target))) {
                calls.call(function.call());
            }
        }
        for (Reference reference : code.references(method)) {
            if (reference.kind() == Reference.Kind.VIRTUAL_CALL
                    && code.has(reference.target().owner())) {
                receiversByKey
                        .computeIfAbsent(reference.target().key(), first -> new HashSet<>())
                        .add(reference.target().owner());
            }
        }
    }

    /** A class that uses an object which it did not build shares the earlier constructors of that type. */
    private void addMaking(String type) {
        if (!builtByTheClass.contains(type) && !sharedTypes.contains(type) && !code.isInterface(type)) {
            history.builtSubtypesOf(type).stream()
                    .flatMap(built -> history.ranIn(built).stream())
                    .filter(Member::isConstructor)
                    .forEach(calls::reach);
        } else {
            history.ranByNameIn(type)
                    .filter(method -> method.isConstructor() && ranForAnother(method) && !observed.contains(method))
                    .forEach(calls::reach);
        }
    }

    /** An annotation on a method of a shared object may ask a library for a caching proxy. */
    private void addProxiedCalls() {
        for (String type : List.copyOf(sharedTypes)) {
            code.methodsThatAProxyMayCache(type).stream()
                    .filter(key -> receiversByKey.getOrDefault(key, Set.of()).stream()
                            .anyMatch(receiver -> code.isRelated(receiver, type)))
                    .forEach(key -> calls.call(new Reference(Reference.Kind.VIRTUAL_CALL, new Member(type, key))));
        }
    }

    /**
     * Any method that depends on a shared cache may have been spared its filling. Where the class built objects of the type
     * too, or the container only got into such an object, that is assumed just of the type's own code.
     */
    private void addCache(Memoisers.Cache cache) {
        Member field = cache.field();
        List<Member> earlierWriters =
                cache.writers().stream().filter(this::ranForAnother).toList();
        if (earlierWriters.isEmpty()) {
            return;
        }
        boolean isStatic = !field.key().isEmpty() && code.isStaticField(field);
        boolean mixed = !isStatic && builtByTheClass.contains(field.owner());
        for (Member method : memoisers.deciders(cache, observed)) {
            if ((!mixed || callsASharedObject(method, field.owner()))
                    && (isStatic || cache.writers().stream().anyMatch(writer -> memoisers.leadsTo(method, writer)))) {
                addMemoiser(method);
            }
            if (isStatic
                    && earlierWriters.stream().anyMatch(writer -> !memoisers.leadsTo(method, writer))
                    && withFallback.add(method)) {
                calls.reachUnrun(method);
            }
        }
        if (mixed) {
            memoisers.ownMemoisers(cache, true, observed).forEach(this::addMemoiser);
        }
    }

    private void addAliases(Memoisers.Cache cache) {
        for (Member alias : cache.aliases()) {
            Memoisers.Cache other = memoisers.cacheIn(alias);
            if (checkedAliases.add(alias)) {
                if (Stream.of(cache, other)
                        .flatMap(one -> one.writers().stream())
                        .anyMatch(this::ranForAnother)) {
                    memoisers.ownMemoisers(other, false, observed).forEach(this::addMemoiser);
                }
                addAliases(other);
            }
        }
    }

    /** Returns whether the method calls an object of the type that it has from a static field, or from a shared object. */
    private boolean callsASharedObject(Member method, String type) {
        return code.flow(method).passed().stream()
                .filter(argument -> argument.index() == 0
                        && code.hierarchy(type)
                                .contains(argument.call().target().owner()))
                .flatMap(argument -> argument.origin().root() instanceof DataFlow.Field named
                        ? code.field(named.field()).stream()
                        : Stream.empty())
                .anyMatch(field -> code.isStaticField(field)
                        || (sharedTypes.contains(field.owner()) && !builtByTheClass.contains(field.owner())));
    }

    /** The memoiser may be given the code that fills its cache. */
    private void addMemoiser(Member method) {
        calls.reach(method);
        for (String parameter : code.parameterTypes(method)) {
            if (givenToMemoisers.add(parameter)) {
                functionsByType.getOrDefault(parameter, List.of()).forEach(calls::call);
                builtByTheClass.stream()
                        .filter(type -> code.implementsAFunction(type, parameter))
                        .forEach(calls::instantiate);
            }
        }
    }

    /** Adds a method that the class might have run with empty caches, and all that the method caused when it did run. */
    private void addFiller(Member method) {
        Optional<TraceSpan> first = runForAnother(method);
        if (first.isEmpty()) {
            usage.addMethod(method, new Sharing(WHAT, ""));
            return;
        }
        addWorkOf(method, first.get());
        if (method.isConstructor() && !observed.contains(method)) {
            share(method.owner(), false);
        }
        code.references(method).stream()
                .filter(reference -> reference.kind() == Reference.Kind.LITERAL)
                .forEach(literal -> reachThroughFields(literal.target().owner(), new HashSet<>()));
        if (!fillsByReflection && code.invokesByReflection(method)) {
            fillsByReflection = true;
            List.copyOf(usage.usedTypes()).forEach(this::addUsedType);
        }
    }

    private void addWorkOf(Member method, TraceSpan span) {
        usage.addMethod(method, Sharing.of(WHAT, span));
        for (JvmHistory.Occurrence earlier : history.eventsOf(method)) {
            usage.addEvent(earlier.event(), Sharing.of(WHAT, earlier.span()));
            addKept(earlier);
        }
        if (code.callsALibrary(method)) {
            span.libraries().forEach(usage::addLibrary);
        }
    }

    /** A library that is given a class, as a JSON mapper is, may call its methods and those of its members' types. */
    private void reachThroughFields(String type, Set<String> seen) {
        if (code.has(type)
                && !history.isTest(type)
                && !history.reflectionOn(type).isEmpty()
                && seen.add(type)) {
            for (String owner : code.hierarchy(type)) {
                reachByName(owner);
                code.of(owner).signatures().forEach(named -> reachThroughFields(named, seen));
            }
        }
    }
}
