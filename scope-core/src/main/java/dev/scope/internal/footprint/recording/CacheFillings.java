package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.DataFlow;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.support.protocol.ScopeKind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds what filled the fields that a test class depends on. The recorder cannot see a cache being hit. */
final class CacheFillings {
    private final CodeIndex code;
    private final JvmHistory history;
    private final Memoisers memoisers;
    private final ObservedWork observed;
    private final SparedWork spared;
    private final Consumer<Scope> usesScope;
    private final Set<Member> checked = new HashSet<>();
    private final Set<Member> checkedAliases = new HashSet<>();
    private final Set<Member> leadingToWrites = new HashSet<>();
    private final Set<Member> givenCode = new HashSet<>();
    private final Set<Member> withFallback = new HashSet<>();
    private final Set<Member> callingOut = new HashSet<>();
    private int checkedTypes;
    private int observedThen = -1;

    CacheFillings(
            CodeIndex code,
            JvmHistory history,
            Memoisers memoisers,
            ObservedWork observed,
            SparedWork spared,
            Consumer<Scope> usesScope) {
        this.code = code;
        this.history = history;
        this.memoisers = memoisers;
        this.observed = observed;
        this.spared = spared;
        this.usesScope = usesScope;
    }

    boolean isDone() {
        return checkedTypes == spared.sharedTypes().size();
    }

    /** Checks the fields that have not been checked since the last method was observed. */
    void check() {
        if (observedThen != observed.methods().size()) {
            observedThen = observed.methods().size();
            checkedTypes = 0;
            checked.clear();
            leadingToWrites.clear();
            givenCode.clear();
            checkedAliases.clear();
            memoisers.ofTheJvm().forEach(this::check);
        }
        while (checkedTypes < spared.sharedTypes().size()) {
            memoisers.ofObjectsOf(spared.sharedTypes().get(checkedTypes++)).forEach(this::check);
        }
    }

    /**
     * Any method that depends on a shared cache may have been spared its filling. Where the class built objects of the type
     * too, that is assumed just of the type's own code.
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
            deciders.stream().filter(method -> fills(method, cache)).forEach(this::addSeeding);
            // A test that asks the database may seed it through a request.
            if (deciders.stream()
                    .anyMatch(method -> code.isTestCode(method.owner())
                            && memoisers.callers().callsOut(method))) {
                writers.stream()
                        .filter(writer -> !code.isTestCode(writer.owner()))
                        .forEach(spared.calls()::reach);
            }
        } else if (!field.key().isEmpty() && code.fields().isStaticField(field)) {
            deciders.forEach(method -> addMemoiser(method, cache, writers));
            deciders.stream()
                    .filter(method -> writers.stream()
                                    .anyMatch(writer -> !memoisers.callers().leadsTo(method, writer))
                            && withFallback.add(method))
                    .forEach(spared.calls()::reachUnrun);
            addEarlierWrites(field);
            deciders.stream().filter(memoisers.assignersOf(field)::contains).forEach(this::addArguments);
        } else if (observed.built().contains(field.owner())) {
            deciders.stream()
                    .filter(method -> fills(method, cache) && callsASharedObject(method, field.owner()))
                    .forEach(method -> addMemoiser(method, cache, writers));
            memoisers.ownMemoisers(cache, true, observed.methods()).forEach(spared.calls()::reach);
        } else {
            deciders.stream()
                    .filter(method -> fills(method, cache))
                    .forEach(method -> addMemoiser(method, cache, writers));
            addEarlierWrites(field);
        }
    }

    private boolean fills(Member method, Memoisers.Cache cache) {
        return cache.writers().stream().anyMatch(writer -> memoisers.callers().leadsTo(method, writer));
    }

    /** A shared container may get into an object that the class built. */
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

    /** Returns whether the method calls an object of the type that it has from a static field, or from a shared object. */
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

    /** Code that asks a database before it writes to it may have found the rows of another class. */
    private void addSeeding(Member method) {
        observed.callsNotMadeBy(method, memoisers.callers()).forEach(spared.calls()::call);
    }

    /** The value may also come from another memoiser of the same cache. */
    private void addMemoiser(Member decider, Memoisers.Cache cache, List<Member> writers) {
        spared.calls().reach(decider);
        if (fills(decider, cache)) {
            Stream.concat(Stream.of(decider), writers.stream().filter(cache.deciders()::contains))
                    .forEach(method -> {
                        spared.calls().reach(method);
                        addCodeGivenTo(method);
                        addCallsFromOutside(method, cache);
                    });
        }
    }

    /** The code that fills a cache may be a function or an override: of this class, or of any caller of the memoiser. */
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
     * A memoiser that sends a request or an event may be answered by any code that a framework called meanwhile. A plain
     * field is filled at the first run, and a container at any.
     */
    private void addCallsFromOutside(Member method, Memoisers.Cache cache) {
        Member field = cache.field();
        if (!field.key().isEmpty()
                && (!code.fields().holdsALibrarysObject(field) || code.isTestCode(method.owner()))
                && memoisers.callers().callsOut(method)
                && callingOut.add(method)) {
            history.runsOf(method).stream()
                    .filter(observed::isAnothers)
                    .limit(code.fields().holdsState(field) ? Long.MAX_VALUE : 1)
                    .forEach(span -> spared.addWithin(span, history.calledFromOutsideIn(span).stream()));
        }
    }

    /**
     * A guard can take forms that no data flow shows. So a class that reads shared state also gets each write that it did
     * not do itself, with the calls that its own methods left out on the way there.
     */
    private void addEarlierWrites(Member field) {
        boolean ofALibrary = field.key().isEmpty()
                ? !field.owner().startsWith("java/")
                : code.fields().holdsALibrarysObject(field);
        if (ofALibrary || !memoisers.isRead(field, observed.methods())) {
            return;
        }
        List<Member> writers = memoisers.cacheIn(field).writers().stream()
                .filter(observed::ranForAnother)
                .toList();
        for (Deque<Member> next = new ArrayDeque<>(writers); !next.isEmpty(); ) {
            Member method = next.remove();
            if (!leadingToWrites.add(method)) {
                continue;
            }
            if (observed.has(method)) {
                observed.callsNotMadeBy(method, memoisers.callers()).forEach(spared.calls()::call);
            } else {
                memoisers.callers().callsOf(method).stream()
                        .map(Callers.Call::caller)
                        .filter(history::ran)
                        .forEach(next::add);
            }
        }
        writers.stream()
                .filter(writer -> !observed.has(writer) && !history.isTest(writer.owner()))
                .forEach(spared.calls()::reach);
        addLeftBehind(field, writers);
    }

    /** A class that reads a field and never sets it gets the value of an earlier class, or of the scope that set it. */
    private void addLeftBehind(Member field, List<Member> writers) {
        if (field.key().isEmpty() || memoisers.assignersOf(field).stream().anyMatch(observed::has)) {
            return;
        }
        for (Member writer :
                writers.stream().filter(memoisers.assignersOf(field)::contains).toList()) {
            if (code.fields().isStaticField(field)) {
                history.runsOf(writer).stream()
                        .flatMap(span -> span.scopes().stream())
                        .filter(scope -> scope.kind() != ScopeKind.QUARKUS)
                        .forEach(usesScope);
            }
            addValue(
                    writer,
                    code.flow(writer).stored().stream()
                            .filter(store -> store.field().key().equals(field.key()))
                            .map(DataFlow.Store::origin)
                            .toList(),
                    new HashSet<>());
        }
    }

    /** A method that sets a field only once keeps what its first caller gave it. */
    private void addArguments(Member method) {
        addValue(
                method,
                IntStream.range(0, code.parameterCount(method))
                        .<DataFlow.Origin>mapToObj(DataFlow.Parameter::new)
                        .skip(code.isInstanceMethod(method) ? 1 : 0)
                        .toList(),
                new HashSet<>());
    }

    /** Adds a method that handed a value on, and where it had the value from. */
    private void addValue(Member method, List<DataFlow.Origin> origins, Set<Member> seen) {
        Optional<TraceSpan> run = observed.runForAnother(method);
        if (run.isEmpty() || !seen.add(method)) {
            return;
        }
        spared.add(method, run.get());
        for (DataFlow.Origin origin : origins) {
            if (origin.root() instanceof DataFlow.Result result) {
                spared.addWithin(run.get(), memoisers.callers().targetsOf(result.call()).stream());
            } else if (origin.root() instanceof DataFlow.Parameter parameter) {
                for (Callers.Call call : memoisers.callers().callsOf(method)) {
                    addValue(
                            call.caller(),
                            code.flow(call.caller()).passed().stream()
                                    .filter(argument -> argument.call().equals(call.reference())
                                            && argument.index() == parameter.index())
                                    .map(DataFlow.Argument::origin)
                                    .toList(),
                            seen);
                }
            }
        }
    }
}
