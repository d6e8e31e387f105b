package dev.scope.internal.footprint.recording;

import static java.util.stream.Collectors.groupingBy;

import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.Reference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Says who calls whom, among the methods that one JVM ran. A virtual call may lead to any override. */
final class Callers {
    private final CodeIndex code;
    private final Set<Member> ran;
    private final Map<String, List<Member>> ranByKey;
    private final Map<Reference, List<Member>> targets = new HashMap<>();
    private final Map<Member, List<Call>> callsByTarget = new HashMap<>();
    private final Map<String, Map<Member, Set<Member>>> nearCallers = new HashMap<>();
    private final Map<Member, Set<Member>> allCallers = new HashMap<>();
    private final IdentityHashMap<Set<Member>, Set<Member>> callersOfAny = new IdentityHashMap<>();
    private final Set<Member> callingOut = new HashSet<>();

    /** A call in the code of a method. */
    record Call(Member caller, Reference reference) {}

    Callers(CodeIndex code, Set<Member> ran) {
        this.code = code;
        this.ran = ran;
        this.ranByKey = ran.stream().collect(groupingBy(Member::key));
        for (Member method : ran) {
            code.references(method).stream()
                    .filter(Reference::isCall)
                    .forEach(call -> targetsOf(call)
                            .forEach(target -> callsByTarget
                                    .computeIfAbsent(target, first -> new ArrayList<>())
                                    .add(new Call(method, call))));
        }
    }

    List<Member> targetsOf(Reference call) {
        Member named = call.target();
        return targets.computeIfAbsent(call, first -> {
            if (!code.has(named.owner())) {
                return List.of();
            }
            Stream<Member> overrides = ranByKey.getOrDefault(named.key(), List.of()).stream()
                    .filter(method -> call.kind() == Reference.Kind.VIRTUAL_CALL
                            && code.hierarchy(method.owner()).contains(named.owner()));
            return Stream.concat(code.resolve(named).filter(ran::contains), overrides)
                    .distinct()
                    .toList();
        });
    }

    List<Call> callsOf(Member method) {
        return callsByTarget.getOrDefault(method, List.of());
    }

    /** Returns whether a method calls another, directly or through methods of its own class that take no argument. */
    boolean calls(Member method, Member other) {
        return nearCallers
                .computeIfAbsent(method.owner(), first -> new HashMap<>())
                .computeIfAbsent(
                        other,
                        first -> withCallers(
                                List.of(other),
                                via -> via.owner().equals(method.owner())
                                        && via.key().contains("()")))
                .contains(method);
    }

    /** Returns whether a method is another, or can call it. */
    boolean leadsTo(Member method, Member other) {
        return allCallers
                .computeIfAbsent(other, first -> withCallers(List.of(other), any -> true))
                .contains(method);
    }

    /** Returns whether a method is one of some others, or can call one. The set must not change. */
    boolean leadsToAny(Member method, Set<Member> others) {
        return callersOfAny
                .computeIfAbsent(others, first -> withCallers(List.copyOf(others), any -> true))
                .contains(method);
    }

    /** Returns whether a method can lead to a call of a library, or to a request over the network. */
    boolean callsOut(Member method) {
        if (callingOut.isEmpty()) {
            callingOut.addAll(
                    withCallers(ran.stream().filter(code.foreign()::callsOut).toList(), any -> true));
        }
        return callingOut.contains(method);
    }

    private Set<Member> withCallers(List<Member> methods, Predicate<Member> passed) {
        Set<Member> all = new HashSet<>(methods);
        for (Deque<Member> next = new ArrayDeque<>(all); !next.isEmpty(); ) {
            callsOf(next.remove()).stream()
                    .map(Call::caller)
                    .filter(all::add)
                    .filter(passed)
                    .forEach(next::add);
        }
        return all;
    }
}
