package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.DataFlow;
import dev.scope.internal.footprint.bytecode.Member;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the code that filled the caches which a test class read. The recorder cannot see a cache hit, so this goes by
 * the data flow of the methods that ran.
 */
final class CacheFillings {
    private final CodeIndex code;
    private final JvmHistory history;
    private final Memoisers memoisers;
    private final ObservedWork observed;
    private final SparedWork spared;
    private final EarlierWrites writes;
    private final Seeding seeding;
    private final Set<Member> checked = new HashSet<>();
    private final Set<Member> checkedAliases = new HashSet<>();
    private final Set<Member> givenCode = new HashSet<>();
    private final Set<Member> withFallback = new HashSet<>();
    private final Set<Member> callingOut = new HashSet<>();
    private final Set<Member> fillers = new HashSet<>();
    private int checkedTypes;
    private int observedAtLastCheck = -1;

    CacheFillings(CodeIndex code, JvmHistory history, Memoisers memoisers, ObservedWork observed, SparedWork spared) {
        this.code = code;
        this.history = history;
        this.memoisers = memoisers;
        this.observed = observed;
        this.spared = spared;
        this.writes = new EarlierWrites(code, history, memoisers, observed, spared);
        this.seeding = new Seeding(code, memoisers.callers(), observed, spared);
    }

    /** Returns the methods that filled a cache for another class, and that a memoiser of this class calls on a miss. */
    Set<Member> fillers() {
        return fillers;
    }

    boolean isDone() {
        return checkedTypes == spared.sharedTypes().size();
    }

    /** Checks the fields that have not been checked since the last method was observed. */
    void check() {
        if (observedAtLastCheck != observed.methods().size()) {
            observedAtLastCheck = observed.methods().size();
            checkedTypes = 0;
            checked.clear();
            writes.reset();
            givenCode.clear();
            checkedAliases.clear();
            memoisers.ofTheJvm().forEach(this::check);
        }
        while (checkedTypes < spared.sharedTypes().size()) {
            memoisers.ofObjectsOf(spared.sharedTypes().get(checkedTypes++)).forEach(this::check);
        }
    }

    /**
     * Adds the work that the class may have been spared by one cache. Any method whose path depends on the cache may
     * have skipped filling it. If the class also built objects of the field's type itself, only that type's own
     * memoisers count, and those that call a shared object.
     */
    private void check(Memoisers.Cache cache) {
        Member field = cache.field();
        checkAliases(cache);
        List<Member> writers =
                cache.writers().stream().filter(observed::ranForAnother).toList();
        if (!field.key().isEmpty()
                && code.isTestCode(field.owner())
                && code.fields().isStaticField(field)) {
            // A library may fill an object that a test hands to it, such as a session.
            memoisers.deciders(cache, observed.methods()).forEach(method -> addCallsFromOutside(method, cache));
        }
        if (writers.isEmpty() || !checked.add(field)) {
            return;
        }
        Set<Member> deciders = memoisers.deciders(cache, observed.methods());
        if (field.equals(DataFlow.DATABASE.field())) {
            seeding.addOfDatabase(cache, deciders, writers);
        } else if (field.equals(DataFlow.SERVER.field())) {
            seeding.addOfServer(cache, deciders, writers);
        } else if (!field.key().isEmpty() && code.fields().isStaticField(field)) {
            deciders.forEach(method -> addMemoiser(method, cache, writers));
            deciders.stream()
                    .filter(method -> writers.stream()
                                    .anyMatch(writer -> !memoisers.callers().leadsTo(method, writer))
                            && withFallback.add(method))
                    .forEach(spared.calls()::reachUnrun);
            writes.add(field);
            deciders.stream().filter(memoisers.assignersOf(field)::contains).forEach(writes::addArguments);
        } else if (observed.built().contains(field.owner())) {
            deciders.stream()
                    .filter(method -> fills(method, cache) && callsASharedObject(method, field.owner()))
                    .forEach(method -> addMemoiser(method, cache, writers));
            memoisers.ownMemoisers(cache, true, observed.methods()).forEach(spared.calls()::reach);
        } else {
            deciders.stream()
                    .filter(method -> fills(method, cache))
                    .forEach(method -> addMemoiser(method, cache, writers));
            writes.add(field);
        }
    }

    private boolean fills(Member method, Memoisers.Cache cache) {
        return memoisers.callers().leadsToAny(method, cache.writers());
    }

    /**
     * Checks the other fields that may hold the cache's container, since a shared container may get into an object that
     * the class built.
     */
    private void checkAliases(Memoisers.Cache cache) {
        for (Member alias : cache.aliases()) {
            Memoisers.Cache other = memoisers.cacheIn(alias);
            if (checkedAliases.add(alias)) {
                if (Stream.of(cache, other)
                        .flatMap(one -> one.writers().stream())
                        .anyMatch(observed::ranForAnother)) {
                    memoisers.ownMemoisers(other, false, observed.methods()).forEach(method -> {
                        spared.calls().reach(method);
                        addCodeGivenTo(method);
                    });
                }
                checkAliases(other);
            }
        }
    }

    /**
     * Returns whether the method calls an object of the type that it has from a static field, or from a shared object.
     */
    private boolean callsASharedObject(Member method, String type) {
        return code.flow(method).passed().stream()
                .filter(argument -> argument.index() == 0
                        && code.hierarchy(type)
                                .contains(argument.call().target().owner()))
                .flatMap(argument -> argument.origin().root() instanceof DataFlow.Field named
                        ? code.field(named.field()).stream()
                        : Stream.empty())
                .anyMatch(field -> code.fields().isStaticField(field)
                        || (spared.isShared(field.owner()) && !observed.built().contains(field.owner())));
    }

    /**
     * Adds a method whose path depends on a cache. If it can fill the cache, the other memoisers that did so are added
     * too, as the value may have come from any of them.
     */
    private void addMemoiser(Member decider, Memoisers.Cache cache, List<Member> writers) {
        spared.calls().reach(decider);
        if (fills(decider, cache)) {
            writers.stream()
                    .filter(writer -> memoisers.callers().leadsTo(decider, writer))
                    .forEach(fillers::add);
            Stream.concat(Stream.of(decider), writers.stream().filter(cache.deciders()::contains))
                    .forEach(method -> {
                        spared.calls().reach(method);
                        addCodeGivenTo(method);
                        addCallsFromOutside(method, cache);
                    });
        }
    }

    /**
     * Adds the functions and overrides that a memoiser may have been given to compute its value, by this test class or
     * by any other caller.
     */
    private void addCodeGivenTo(Member method) {
        if (!givenCode.add(method)) {
            return;
        }
        Callers callers = memoisers.callers();
        code.flow(method).passed().stream()
                .filter(argument -> argument.index() == 0 && argument.origin() instanceof DataFlow.Parameter)
                .forEach(argument -> callers.targetsOf(argument.call()).forEach(spared.calls()::reach));
        Set<String> parameters = code.parameterTypes(method);
        Stream<String> named = Stream.concat(
                        Stream.of(method),
                        code.functions(method).stream()
                                .map(function -> function.call().target()))
                .filter(part -> code.has(part.owner()))
                .flatMap(part -> code.references(part).stream())
                .flatMap(reference -> reference.isCall()
                        ? Stream.concat(
                                Stream.of(reference.target().owner()), code.parameterTypes(reference.target()).stream())
                        : Stream.empty());
        Stream.concat(parameters.stream(), named)
                .distinct()
                .filter(code::isAFunction)
                .flatMap(type -> observed.functionsOf(type).stream())
                .filter(function -> !observed.has(function.call().target()))
                .forEach(spared.calls()::callFunction);
        for (Callers.Call call : callers.callsOf(method)) {
            Member caller = call.caller();
            code.functions(caller).stream()
                    .filter(function -> parameters.contains(function.type()))
                    .forEach(function -> spared.calls().callFunction(function));
            code.references(caller).stream()
                    .filter(made -> made.target().isConstructor()
                            && parameters.stream()
                                    .anyMatch(type -> code.implementsAFunction(
                                            made.target().owner(), type)))
                    .forEach(made -> spared.calls().instantiate(made.target().owner()));
            if (code.parameterTypes(caller).stream()
                    .anyMatch(type -> parameters.contains(type) && code.isAFunction(type))) {
                addCodeGivenTo(caller);
            }
        }
    }

    /**
     * Adds the code that may have answered a memoiser's request or event, which is all that a framework called
     * meanwhile. For a plain field only the first run counts, and for a container every run.
     */
    private void addCallsFromOutside(Member method, Memoisers.Cache cache) {
        Member field = cache.field();
        if (!field.key().isEmpty()
                && (!code.fields().holdsALibrarysObject(field) || code.isTestCode(method.owner()))
                && memoisers.callers().callsOut(method)
                && callingOut.add(method)) {
            history.runsOf(method).stream()
                    .filter(observed::isOfAnotherClass)
                    .limit(code.fields().holdsState(field) ? Long.MAX_VALUE : 1)
                    .forEach(spared::addCallsFromOutside);
        }
    }
}
