package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.DataFlow;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.Reference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says what a method asks of the JDK and of libraries. */
final class ForeignCalls {
    private static final Pattern INVOCATION =
            Pattern.compile("java/lang/(reflect/(Method\\.invoke|Constructor\\.newInstance)|Class\\.newInstance"
                    + "|invoke/MethodHandle\\.invoke).*"
                    + "|(?!java/).*\\.(proceed|invoke|invokeSuper)\\(.*");
    private static final Pattern SPRING_REFLECTION = Pattern.compile(
            "org/springframework/(util/ReflectionUtils|test/util/ReflectionTestUtils|core/MethodIntrospector"
                    + "|beans/BeanUtils)\\.\\w*Method.*");
    private static final Pattern DATABASE = Pattern.compile(
            "(java/sql|(javax|jakarta)/persistence|com/mongodb|redis|org/(hibernate|jooq|jdbi|apache/ibatis"
                    + "|springframework/(data|jdbc)))/.*|org/springframework/.*(Context|BeanFactory)");
    private static final Pattern REPOSITORY =
            Pattern.compile("org/(springframework/data/.*Repository|(jdbi|apache/ibatis)/.*)");
    private static final Pattern REQUEST =
            Pattern.compile("java/net/(\\w*(Connection|Socket)\\..*|URL\\.(open|getContent).*|http/.*)");

    private final CodeIndex code;
    private final Map<String, Boolean> databases = new HashMap<>();
    private final Map<Member, Boolean> libraryCallers = new HashMap<>();
    private final Map<Member, Boolean> invokers = new HashMap<>();
    private final Map<Member, Boolean> serviceIterators = new HashMap<>();
    private final Map<Member, Boolean> springReflection = new HashMap<>();

    ForeignCalls(CodeIndex code) {
        this.code = code;
    }

    /**
     * Returns whether a type gives access to a database or a container, as a library's or as a repository that a
     * library implements.
     */
    boolean isADatabase(String type) {
        return databases.computeIfAbsent(
                type,
                first -> !code.has(type)
                        ? DATABASE.matcher(type).matches()
                        : code.isInterface(type)
                                && code.hierarchy(type).stream()
                                        .flatMap(one -> Stream.concat(
                                                code.supertypes(one).stream(), code.of(one).annotations().stream()))
                                        .anyMatch(REPOSITORY.asMatchPredicate()));
    }

    /** Returns whether a method calls a library other than the test framework. */
    boolean callsALibrary(Member method) {
        return libraryCallers.computeIfAbsent(
                method,
                first -> code.references(method).stream()
                        .filter(Reference::isCall)
                        .map(call -> call.target().owner())
                        .anyMatch(type -> !code.has(type)
                                && !type.startsWith("java/")
                                && !type.startsWith("[")
                                && !FrameworkRoles.isOfATestFramework(type)));
    }

    /** Returns whether a method calls a library, also through a repository, or sends a request over the network. */
    boolean callsOut(Member method) {
        return callsALibrary(method)
                || callsForeign(method, REQUEST)
                || code.flow(method).changed().contains(DataFlow.DATABASE);
    }

    /**
     * Returns whether a method uses a {@code ServiceLoader} that it did not create. A loader keeps the providers that
     * it has found.
     */
    boolean iteratesAKeptServiceLoader(Member method) {
        return serviceIterators.computeIfAbsent(method, first -> {
            List<Reference> calls = code.references(method).stream()
                    .filter(call -> call.isCall() && call.target().owner().equals("java/util/ServiceLoader"))
                    .toList();
            return !calls.isEmpty() && calls.stream().allMatch(call -> call.kind() == Reference.Kind.VIRTUAL_CALL);
        });
    }

    /** Returns whether a method calls another that it does not name, as the handler of a proxy or an aspect does. */
    boolean invokesByReflection(Member method) {
        return invokers.computeIfAbsent(method, first -> callsForeign(method, INVOCATION));
    }

    boolean callsAClassLoader(Member method) {
        return code.references(method).stream()
                .anyMatch(call -> call.isCall() && call.target().name().equals("loadClass"));
    }

    boolean listsMethodsThroughSpring(Member method) {
        return springReflection.computeIfAbsent(method, first -> callsForeign(method, SPRING_REFLECTION));
    }

    private boolean callsForeign(Member method, Pattern called) {
        return code.references(method).stream()
                .anyMatch(call -> call.isCall()
                        && !code.has(call.target().owner())
                        && called.matcher(call.target().toString()).matches());
    }
}
