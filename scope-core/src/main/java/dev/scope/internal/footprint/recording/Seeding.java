package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.DataFlow;
import dev.scope.internal.footprint.bytecode.ForeignState;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.Reference;
import java.util.List;
import java.util.Set;

/**
 * Finds the set-up of data that a test class skipped, because a database or a server already held what an earlier class
 * had put there.
 */
final class Seeding {
    private final CodeIndex code;
    private final Callers callers;
    private final ObservedWork observed;
    private final SparedWork spared;

    Seeding(CodeIndex code, Callers callers, ObservedWork observed, SparedWork spared) {
        this.code = code;
        this.callers = callers;
        this.observed = observed;
        this.spared = spared;
    }

    /**
     * Adds what the class's code would have called if the database had been empty.
     *
     * @param deciders the class's methods whose path depends on an answer of the database
     * @param writers the methods that wrote to it for another class
     */
    void addOfDatabase(Memoisers.Cache database, Set<Member> deciders, List<Member> writers) {
        List<Member> guards = deciders.stream()
                .filter(method -> callers.leadsToAny(method, database.writers()))
                .toList();
        guards.forEach(spared::addCallsNotMadeBy);
        if (guards.stream().anyMatch(method -> writesConditionally(method, database))) {
            writers.forEach(spared::addCallbacksOf);
        }
        // A test that asks the database may seed it through a request.
        if (deciders.stream().anyMatch(method -> code.isTestCode(method.owner()) && callers.callsOut(method))) {
            writers.stream().filter(writer -> !code.isTestCode(writer.owner())).forEach(spared.calls()::reach);
        }
    }

    /**
     * Adds all that answered earlier requests, if the answer to one request decides whether the class sends another. If
     * other state decides that in a fixture, it adds what answered that fixture.
     */
    void addOfServer(Memoisers.Cache server, Set<Member> deciders, List<Member> senders) {
        List<Member> guards = observed.methods().stream()
                .filter(method -> code.isTestCode(method.owner()) && requestsConditionally(method, server))
                .toList();
        for (Member guard : guards) {
            if (deciders.contains(guard)) {
                spared.addCallsNotMadeBy(guard);
                senders.forEach(spared::addAnswersTo);
            } else if (!code.flow(guard).tested().stream()
                    .allMatch(origin -> origin.root() instanceof DataFlow.Parameter)) {
                spared.addAnswersTo(guard);
            }
        }
    }

    private boolean writesConditionally(Member method, Memoisers.Cache database) {
        return code.flow(method).conditional().stream()
                        .anyMatch(call -> code.isADatabase(call.owner()) && !ForeignState.readsADatabase(call))
                || leadsConditionallyTo(method, database.writers());
    }

    private boolean requestsConditionally(Member method, Memoisers.Cache server) {
        return code.flow(method).conditional().stream().anyMatch(ForeignState::sendsARequest)
                || leadsConditionallyTo(method, server.writers());
    }

    private boolean leadsConditionallyTo(Member method, Set<Member> others) {
        return code.flow(method).conditional().stream()
                .flatMap(target -> callers.targetsOf(new Reference(Reference.Kind.VIRTUAL_CALL, target)).stream())
                .anyMatch(target -> callers.leadsToAny(target, others));
    }
}
