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
import java.util.stream.IntStream;

/** Finds the code that put into shared state what a test class reads from it. */
final class EarlierWrites {
    private final CodeIndex code;
    private final JvmHistory history;
    private final Memoisers memoisers;
    private final ObservedWork observed;
    private final SparedWork spared;
    private final Set<Member> leadingToWrites = new HashSet<>();

    EarlierWrites(CodeIndex code, JvmHistory history, Memoisers memoisers, ObservedWork observed, SparedWork spared) {
        this.code = code;
        this.history = history;
        this.memoisers = memoisers;
        this.observed = observed;
        this.spared = spared;
    }

    /** Forgets which methods were followed, as the class has been found to run more of them. */
    void reset() {
        leadingToWrites.clear();
    }

    /**
     * Adds the writes to a shared field that the class reads and did not make itself, with the calls that its own
     * methods left out on the way to them. Its code may have skipped them by a check that no data flow shows.
     */
    void add(Member field) {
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
                spared.addCallsNotMadeBy(method);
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

    /**
     * Adds the code that set a field, if the class reads it and never sets it. The value then came from an earlier
     * class, or from a scope.
     */
    private void addLeftBehind(Member field, List<Member> writers) {
        if (field.key().isEmpty() || memoisers.assignersOf(field).stream().anyMatch(observed::has)) {
            return;
        }
        for (Member writer :
                writers.stream().filter(memoisers.assignersOf(field)::contains).toList()) {
            if (code.fields().isStaticField(field)) {
                history.runsOf(writer).stream()
                        .flatMap(span -> span.scopes().stream())
                        .filter(scope -> scope.kind() != ScopeKind.QUARKUS && scope.kind() != ScopeKind.SPRING_START)
                        .forEach(spared::addScope);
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

    /**
     * Adds the code that supplied the arguments of a method, since one that sets a field only once keeps what its first
     * caller gave it.
     */
    void addArguments(Member method) {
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
        Optional<TraceSpan> run = observed.firstRunForAnother(method);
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
