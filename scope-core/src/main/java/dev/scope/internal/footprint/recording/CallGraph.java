package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.ClassReferences;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.Reference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Follows calls through the methods that a JVM has run. A virtual call leads only to classes whose constructors it has
 * reached, since a fresh JVM has no other objects.
 */
final class CallGraph {
    private final CodeIndex code;
    private final JvmHistory history;
    private final Predicate<Member> ran;
    private final Set<Member> reached = new HashSet<>();
    private final Deque<Member> pending = new ArrayDeque<>();
    private final Set<String> instantiated = new HashSet<>();
    private final Set<String> receivers = new HashSet<>();
    private final Map<String, Set<String>> receiversByKey = new HashMap<>();
    private final Map<String, List<String>> instantiatedByKey = new HashMap<>();

    /**
     * Starts with no method reached.
     *
     * @param ran which of the methods that have run can be reached
     */
    CallGraph(CodeIndex code, JvmHistory history, Predicate<Member> ran) {
        this.ran = ran;
        this.code = code;
        this.history = history;
    }

    boolean isDone() {
        return pending.isEmpty();
    }

    void reach(Member method) {
        if (ran.test(method)) {
            add(method);
        }
    }

    private void add(Member method) {
        if (reached.add(method)) {
            pending.add(method);
        }
    }

    /**
     * Reaches a method and all that it can call, even methods that never ran. This covers fallback code that was not
     * needed because another test class had already set a static field.
     */
    void reachUnrun(Member method) {
        Set<Member> seen = new HashSet<>(Set.of(method));
        for (Deque<Member> next = new ArrayDeque<>(seen); !next.isEmpty(); ) {
            add(next.element());
            code.references(next.remove()).stream()
                    .filter(reference ->
                            reference.isCall() && code.has(reference.target().owner()))
                    .flatMap(reference -> code.resolve(reference.target()))
                    .filter(seen::add)
                    .forEach(next::add);
        }
    }

    /** Hands each newly reached method to the listener, which may reach more. */
    void follow(Consumer<Member> listener) {
        while (!pending.isEmpty()) {
            Member method = pending.remove();
            listener.accept(method);
            code.references(method).stream().filter(Reference::isCall).forEach(this::call);
            if (method.isConstructor()) {
                instantiate(method.owner());
            }
        }
    }

    void call(Reference call) {
        Member target = call.target();
        if (!code.has(target.owner())) {
            return;
        }
        code.resolve(target).forEach(this::reach);
        if (target.isConstructor()) {
            instantiate(target.owner());
        } else if (call.kind() == Reference.Kind.VIRTUAL_CALL
                && receiversByKey
                        .computeIfAbsent(target.key(), first -> new HashSet<>())
                        .add(target.owner())) {
            instantiatedByKey.getOrDefault(target.key(), List.of()).stream()
                    .filter(type -> code.hierarchy(type).contains(target.owner()))
                    .forEach(
                            type -> code.resolve(new Member(type, target.key())).forEach(this::reach));
        }
    }

    /** Calls a function. A lambda that never ran may call methods that did. */
    void callFunction(ClassReferences.Function function) {
        Member target = function.call().target();
        call(function.call());
        if (Member.isLambda(target.key()) && code.has(target.owner())) {
            add(target);
        }
    }

    /** Notes that there are objects of the type, which the JDK and libraries may call too. */
    void instantiate(String type) {
        if (instantiated.add(type)) {
            code.callbacks(type).forEach(this::reach);
            dispatchTo(type);
        }
    }

    /** Notes that virtual calls may lead to the type. */
    void dispatchTo(String type) {
        if (!receivers.add(type)) {
            return;
        }
        List<String> hierarchy = code.hierarchy(type);
        hierarchy.stream().flatMap(owner -> history.ranIn(owner).stream()).forEach(method -> {
            instantiatedByKey
                    .computeIfAbsent(method.key(), first -> new ArrayList<>())
                    .add(type);
            if (!Collections.disjoint(receiversByKey.getOrDefault(method.key(), Set.of()), hierarchy)) {
                reach(method);
            }
        });
    }
}
