package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.ClassReferences;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.Reference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What ran for one test class: in the class itself, or in the scopes that it uses. */
final class ObservedWork {
    private final CodeIndex code;
    private final JvmHistory history;
    private final Predicate<TraceSpan> isOfAnotherClass;
    private final Set<Member> methods = new HashSet<>();
    private final Map<String, List<ClassReferences.Function>> functionsByType = new HashMap<>();
    private final Set<String> built = new HashSet<>();

    /**
     * Starts with no method observed.
     *
     * @param isOfAnotherClass whether a span is neither the test class's own nor in one of its scopes
     */
    ObservedWork(CodeIndex code, JvmHistory history, Predicate<TraceSpan> isOfAnotherClass) {
        this.code = code;
        this.history = history;
        this.isOfAnotherClass = isOfAnotherClass;
    }

    /** Notes that a method ran, and returns whether it is new. */
    boolean add(Member method) {
        boolean isNew = methods.add(method);
        if (isNew) {
            code.functions(method)
                    .forEach(function -> functionsByType
                            .computeIfAbsent(familyOf(function.type()), first -> new ArrayList<>())
                            .add(function));
        }
        return isNew;
    }

    /** Returns the lambdas and method references of a type that were created. */
    List<ClassReferences.Function> functionsOf(String type) {
        return functionsByType.getOrDefault(familyOf(type), List.of());
    }

    /**
     * Returns the interface under which a function is indexed. The JDK's operators count as the functions that they
     * extend.
     */
    private static String familyOf(String type) {
        return type.replace("function/UnaryOperator", "function/Function")
                .replace("function/BinaryOperator", "function/BiFunction");
    }

    Set<Member> methods() {
        return methods;
    }

    boolean has(Member method) {
        return methods.contains(method);
    }

    /** Returns the types whose constructors the class ran itself. */
    Set<String> built() {
        return built;
    }

    boolean isOfAnotherClass(TraceSpan span) {
        return isOfAnotherClass.test(span);
    }

    boolean ranForAnother(Member method) {
        return firstRunForAnother(method).isPresent();
    }

    Optional<TraceSpan> firstRunForAnother(Member method) {
        for (TraceSpan span : history.runsOf(method)) {
            if (isOfAnotherClass.test(span)) {
                return Optional.of(span);
            }
        }
        return Optional.empty();
    }

    /** Returns the calls in a method's code that led to no method here. */
    Stream<Reference> callsNotMadeBy(Member method, Callers callers) {
        return code.references(method).stream()
                .filter(call ->
                        call.isCall() && callers.targetsOf(call).stream().noneMatch(methods::contains));
    }
}
