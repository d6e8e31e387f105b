package dev.scope.internal.footprint.recording;

import static java.util.stream.Collectors.toCollection;

import dev.scope.internal.footprint.bytecode.DataFlow;
import dev.scope.internal.footprint.bytecode.DataFlow.Origin;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.Reference;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Follows the values of the fields that can change, through the methods that one JVM ran. */
final class FieldUses {
    private final CodeIndex code;
    private final Callers callers;
    private final Map<Member, List<Use>> readsByField = new HashMap<>();
    private final Map<Member, List<Member>> referrersByField = new HashMap<>();
    private final Map<Member, Set<Member>> assignersByField = new HashMap<>();
    private final Map<String, Set<Member>> fieldsByClass = new HashMap<>();
    private final Set<Member> staticFields = new HashSet<>();
    private final Map<Use, List<Use>> successors = new HashMap<>();

    /**
     * A method that has a value from a field.
     *
     * @param varies whether the value itself depends on earlier work. Otherwise only what is in it does
     * @param isContainer whether the field holds a container
     */
    record Use(Member method, Origin origin, boolean varies, boolean isContainer) {
        /** Returns this use, after the method has handed on a value that it got from this one. */
        Use as(Origin handed, Member receiver, Origin there) {
            return new Use(receiver, there, varies || handed instanceof DataFlow.Content, isContainer);
        }

        boolean isSourceOf(Origin value) {
            return value.root().equals(origin);
        }
    }

    FieldUses(CodeIndex code, Callers callers, Set<Member> ran) {
        this.code = code;
        this.callers = callers;
        ran.forEach(this::index);
    }

    private void index(Member method) {
        code.references(method).stream()
                .filter(reference ->
                        reference.kind() == Reference.Kind.FIELD || reference.kind() == Reference.Kind.STATIC_FIELD)
                .flatMap(reference -> declared(reference.target()).stream())
                .filter(field -> !method.equals(new Member(field.owner(), Member.INITIALISER)))
                .forEach(field -> referrersByField
                        .computeIfAbsent(field, first -> new ArrayList<>())
                        .add(method));
        DataFlow flow = code.flow(method);
        flow.assigned()
                .forEach(named -> declared(named)
                        .ifPresent(field -> assignersByField
                                .computeIfAbsent(field, first -> new HashSet<>())
                                .add(method)));
        Stream.of(
                        flow.tested().stream(),
                        flow.changed().stream(),
                        flow.returned().stream(),
                        flow.passed().stream().map(DataFlow.Argument::origin),
                        flow.stored().stream().map(DataFlow.Store::origin))
                .flatMap(origins -> origins.map(Origin::root))
                .distinct()
                .forEach(origin -> {
                    if (origin instanceof DataFlow.Field named) {
                        declared(named.field())
                                .ifPresent(field -> readsByField
                                        .computeIfAbsent(field, first -> new ArrayList<>())
                                        .add(new Use(
                                                method,
                                                origin,
                                                false,
                                                code.fields().holdsState(field))));
                    }
                });
    }

    /** Returns the field that code names, unless it can never change. */
    private Optional<Member> declared(Member named) {
        Optional<Member> field = code.has(named.owner())
                ? code.field(named).filter(code.fields()::canChange)
                : Optional.of(named).filter(foreign -> foreign.key().isEmpty());
        field.ifPresent(found -> (found.key().isEmpty() || code.fields().isStaticField(found)
                        ? staticFields
                        : fieldsByClass.computeIfAbsent(found.owner(), first -> new HashSet<>()))
                .add(found));
        return field;
    }

    /** Returns the static fields, and for each class outside the project one that stands for its state. */
    Set<Member> staticFields() {
        return staticFields;
    }

    Set<Member> instanceFieldsOf(String type) {
        return fieldsByClass.getOrDefault(type, Set.of());
    }

    /** Returns the methods that use a field's value, also in a way that is not followed, such as to copy it. */
    Stream<Member> readersOf(Member field) {
        return Stream.concat(
                readsByField.getOrDefault(field, List.of()).stream().map(Use::method),
                referrersByField.getOrDefault(field, List.of()).stream()
                        .filter(method -> !assignersOf(field).contains(method)
                                && !(method.isConstructor() && method.owner().equals(field.owner()))));
    }

    Set<Member> assignersOf(Member field) {
        return assignersByField.getOrDefault(field, Set.of());
    }

    /**
     * Follows a field's value to the callers of the methods that return it. A container is also followed into the
     * methods that are given it.
     *
     * @param assigned whether another test class may have assigned the field, and not only changed what is in it
     */
    Set<Use> of(Member field, boolean assigned, Predicate<Member> followed) {
        boolean varies = assigned && !assignersOf(field).isEmpty();
        Set<Use> uses = readsByField.getOrDefault(field, List.of()).stream()
                .filter(read -> followed.test(read.method()))
                .map(read -> new Use(read.method(), read.origin(), varies, read.isContainer()))
                .collect(toCollection(HashSet::new));
        for (Deque<Use> next = new ArrayDeque<>(uses); !next.isEmpty(); ) {
            for (Use more : successors.computeIfAbsent(
                    next.remove(),
                    use -> Stream.concat(inCallers(use), inCallees(use)).toList())) {
                if (followed.test(more.method()) && uses.add(more)) {
                    next.add(more);
                }
            }
        }
        return uses;
    }

    private Stream<Use> inCallers(Use use) {
        return code.flow(use.method()).returned().stream()
                .filter(value -> use.isSourceOf(value) && !(use.origin() instanceof DataFlow.Parameter))
                .flatMap(value -> callers.callsOf(use.method()).stream()
                        .map(call -> use.as(value, call.caller(), new DataFlow.Result(call.reference()))));
    }

    /**
     * Follows a value into the methods that it is passed to. What such a method returns goes back only to this caller.
     */
    private Stream<Use> inCallees(Use use) {
        List<Use> found = new ArrayList<>();
        for (DataFlow.Argument argument : code.flow(use.method()).passed()) {
            for (Member target :
                    use.isSourceOf(argument.origin()) ? callers.targetsOf(argument.call()) : List.<Member>of()) {
                Use inside = use.as(argument.origin(), target, new DataFlow.Parameter(argument.index()));
                if (use.isContainer() && code.fields().isContainer(target, argument.index())) {
                    found.add(inside);
                }
                code.flow(target).returned().stream()
                        .filter(inside::isSourceOf)
                        .forEach(value ->
                                found.add(inside.as(value, use.method(), new DataFlow.Result(argument.call()))));
            }
        }
        return found.stream();
    }

    /** Returns whether the method's path depends on earlier work, through this value. */
    boolean decides(Use use) {
        Set<Origin> tested = code.flow(use.method()).tested();
        return (use.varies() && tested.contains(use.origin())) || tested.contains(new DataFlow.Content(use.origin()));
    }

    /** Returns whether the method hands the value to a helper whose path depends on it. */
    boolean decidesInAHelper(Use use) {
        return code.flow(use.method()).passed().stream()
                .filter(argument -> use.isSourceOf(argument.origin()))
                .anyMatch(argument -> callers.targetsOf(argument.call()).stream()
                        .anyMatch(helper ->
                                decides(use.as(argument.origin(), helper, new DataFlow.Parameter(argument.index())))));
    }

    /**
     * Returns whether the method may change the container. A lambda that returns it counts too, as the code that gets
     * it may do so.
     */
    boolean changes(Use use) {
        DataFlow flow = code.flow(use.method());
        return flow.changed().stream().anyMatch(use::isSourceOf)
                || (Member.isLambda(use.method().key())
                        && !use.varies()
                        && flow.returned().contains(use.origin()));
    }

    /** Returns the fields for containers into which the method puts this value. */
    Stream<Member> storedIn(Use use) {
        return code.flow(use.method()).stored().stream()
                .filter(store -> use.isSourceOf(store.origin()))
                .flatMap(store -> code.field(store.field()).filter(code.fields()::holdsState).stream());
    }
}
