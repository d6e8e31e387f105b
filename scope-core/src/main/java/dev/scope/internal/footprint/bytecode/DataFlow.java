package dev.scope.internal.footprint.bytecode;

import dev.scope.internal.support.Lazy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;

/**
 * What one method does with the values that come from fields, parameters and calls. A value keeps its origin through
 * arithmetic.
 *
 * @param tested the origins of the values that decide which code runs
 * @param assigned the fields that the method sets, other than to initialise its own object or class
 * @param changed the origins of the objects whose content the method may change
 * @param stored the origins of the values that the method puts into fields
 * @param passed the origins of the values that the method hands to the project's methods
 * @param conditional the methods that it calls only on some paths, or makes a function of
 */
public record DataFlow(
        Set<Origin> tested,
        Set<Member> assigned,
        Set<Origin> changed,
        Set<Origin> returned,
        Set<Argument> passed,
        Set<Store> stored,
        Set<Member> conditional) {
    /** Stands for the rows of all databases, and the beans of all containers. */
    public static final Field DATABASE = new Field(new Member("a database", ""));

    /** Stands for all that servers hold, which every request may change. */
    public static final Field SERVER = new Field(new Member("a server", ""));

    /** What the analysis needs to know of the project. */
    public interface Context {
        /** Returns whether a class is the project's. */
        boolean has(String type);

        /** Returns whether the project declares a called method, rather than the JDK or a library. */
        boolean isImplemented(Member call);

        boolean isADatabase(String type);

        boolean isTestCode(String type);
    }

    /** Where a value comes from. */
    public sealed interface Origin {
        /** Returns the container if this is a {@link Content}, and otherwise this origin. */
        default Origin root() {
            return this instanceof Content content ? content.container() : this;
        }
    }

    /**
     * A field, as the code names it. The state that a class outside the project keeps is a field with the empty name.
     */
    public record Field(Member field) implements Origin {}

    /** A parameter, counted from 0. An instance method's object is its first. */
    public record Parameter(int index) implements Origin {}

    /** What a method of the project returned. */
    public record Result(Reference call) implements Origin {}

    /** Something that was taken from an array, a collection or a library's object. */
    public record Content(Origin container) implements Origin {}

    /** One of the JDK's collections that stay empty. */
    public record Empty() implements Origin {}

    /** A value that is handed to a method, as its parameter of that index. */
    public record Argument(Origin origin, Reference call, int index) {}

    /** A value that is put into a field. */
    public record Store(Origin origin, Member field) {}

    /**
     * Returns the flow of each method and lambda, over all copies of a class. Each is worked out when it is first
     * needed.
     */
    public static Map<String, Supplier<DataFlow>> of(List<byte[]> copies, Context context) {
        Map<String, List<MethodNode>> versions = new HashMap<>();
        for (byte[] copy : copies) {
            ClassNode type = new ClassNode();
            new ClassReader(copy).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            type.methods.forEach(
                    method -> versions.computeIfAbsent(method.name + method.desc, first -> new ArrayList<>())
                            .add(method));
        }
        Map<String, Supplier<DataFlow>> flows = new HashMap<>();
        if (!copies.isEmpty()) {
            String owner = new ClassReader(copies.get(0)).getClassName();
            versions.forEach((key, methods) -> flows.put(key, new Lazy<>(() -> of(owner, methods, context))));
        }
        return flows;
    }

    private static DataFlow of(String owner, List<MethodNode> versions, Context context) {
        DataFlow flow = new DataFlow(
                new HashSet<>(),
                new HashSet<>(),
                new HashSet<>(),
                new HashSet<>(),
                new HashSet<>(),
                new HashSet<>(),
                new HashSet<>());
        for (MethodNode method : versions) {
            try {
                new Analyzer<>(new OriginInterpreter(flow, owner, method, context)).analyze(owner, method);
            } catch (AnalyzerException e) {
                throw new UnreadableClassException(owner, new IllegalArgumentException(e));
            }
            if (Stream.of(method.instructions.toArray()).anyMatch(ForeignState::setsAnyField)) {
                flow.tested().stream()
                        .flatMap(origin -> origin instanceof Field read ? Stream.of(read.field()) : Stream.empty())
                        .forEach(flow.assigned()::add);
            }
            // javac computes a condition by branches, so the result has no origin of its own.
            if (method.desc.endsWith(")Z")) {
                flow.returned().addAll(flow.tested());
            }
        }
        return flow;
    }
}
