package dev.scope.internal.footprint.recording;

import static java.util.Objects.requireNonNull;

import dev.scope.internal.footprint.bytecode.ClassReferences;
import dev.scope.internal.footprint.bytecode.DataFlow;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.footprint.bytecode.Reference;
import dev.scope.internal.selection.testcode.ClassNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Answers the questions that trace analysis asks about the project's code, and caches the costly answers. */
final class CodeIndex implements DataFlow.Context {
    private final ProjectClasses classes;
    private final FrameworkRoles roles = new FrameworkRoles(this);
    private final FieldKinds fields = new FieldKinds(this);
    private final ForeignCalls foreign = new ForeignCalls(this);
    private final Map<String, ClassReferences> referencesByClass = new HashMap<>();
    private final Map<String, List<Member>> callbacks = new HashMap<>();
    private final Map<String, Map<String, Supplier<DataFlow>>> flowsByClass = new HashMap<>();
    private final Map<String, Set<String>> parameterTypes = new HashMap<>();
    private final Map<String, Boolean> testCode = new HashMap<>();
    private final Map<String, List<String>> mentioned = new HashMap<>();
    private final Map<String, Optional<String>> libraries = new HashMap<>();

    CodeIndex(ProjectClasses classes) {
        this.classes = classes;
    }

    ForeignCalls foreign() {
        return foreign;
    }

    FieldKinds fields() {
        return fields;
    }

    FrameworkRoles roles() {
        return roles;
    }

    @Override
    public boolean has(String type) {
        return classes.has(type);
    }

    List<String> hierarchy(String type) {
        return classes.hierarchy(type);
    }

    /** Returns the direct supertypes of one of the project's classes, including those outside the project. */
    List<String> supertypes(String type) {
        return classes.declaration(type).orElseThrow().supertypes();
    }

    ClassReferences of(String type) {
        return referencesByClass.computeIfAbsent(type, first -> classes.parse(type, ClassReferences::of));
    }

    Set<Reference> references(Member method) {
        return of(method.owner()).code().getOrDefault(method.key(), Set.of());
    }

    List<Member> callbacks(String type) {
        return callbacks.computeIfAbsent(type, classes::callbacks);
    }

    /** Returns whether the project has this method or lambda. Another agent may have added one to a class. */
    boolean declares(Member ran) {
        return of(ran.owner()).code().containsKey(ran.key());
    }

    /** Returns the method itself, or for a lambda the methods that contain it. */
    Stream<Member> declared(Member ran) {
        return Member.isLambda(ran.key())
                ? of(ran.owner()).lambdaOwners().getOrDefault(ran.key(), Set.of()).stream()
                        .map(key -> new Member(ran.owner(), key))
                : Stream.of(ran);
    }

    /** Returns the methods that a stack frame can stand for. A frame has no descriptor, so all overloads match. */
    Stream<Member> methodsOfFrame(String frame) {
        Member wanted = Member.parse(frame);
        return of(wanted.owner()).code().keySet().stream()
                .filter(key -> key.startsWith(wanted.key() + "("))
                .map(key -> new Member(wanted.owner(), key));
    }

    Set<ClassReferences.Function> functions(Member method) {
        return of(method.owner()).functions().getOrDefault(method.key(), Set.of());
    }

    DataFlow flow(Member method) {
        return requireNonNull(flowsByClass
                        .computeIfAbsent(
                                method.owner(), type -> classes.parse(type, copies -> DataFlow.of(copies, this)))
                        .get(method.key()))
                .get();
    }

    @Override
    public boolean isImplemented(Member call) {
        return has(call.owner()) && resolve(call).findAny().isPresent() && !isADatabase(call.owner());
    }

    @Override
    public boolean isADatabase(String type) {
        return foreign.isADatabase(type);
    }

    /** Returns the project's classes that the JVM may load to verify a class. */
    List<String> loadedToVerify(String type) {
        return mentioned.computeIfAbsent(
                type,
                first -> classes.mentionedIn(type).stream().filter(this::has).toList());
    }

    /** Returns the name of the jar that holds a class outside the project, or empty for a class of the JDK. */
    Optional<String> libraryOf(String type) {
        return libraries.computeIfAbsent(type, classes::libraryOf);
    }

    /** Returns whether a type is an interface that code implements to be called back. */
    boolean isAFunction(String type) {
        return has(type)
                ? isInterface(type)
                : type.startsWith("java/util/function/")
                        || type.equals("java/util/concurrent/Callable")
                        || type.equals("java/lang/Runnable");
    }

    /** Returns whether one type is a supertype of the other. */
    boolean isRelated(String one, String other) {
        return hierarchy(one).contains(other) || hierarchy(other).contains(one);
    }

    /** Returns how many parameters a method has, counted as in a {@link DataFlow}. */
    int parameterCount(Member method) {
        return Type.getArgumentCount(method.key().substring(method.key().indexOf('(')))
                + (isInstanceMethod(method) ? 1 : 0);
    }

    Set<String> parameterTypes(Member method) {
        return parameterTypes.computeIfAbsent(
                method.key(),
                key -> Stream.of(Type.getArgumentTypes(key.substring(key.indexOf('('))))
                        .map(Type::getInternalName)
                        .collect(Collectors.toSet()));
    }

    /** Returns whether the type implements the given type, and that is the JDK's or a library's. */
    boolean implementsAFunction(String type, String wanted) {
        return hierarchy(type).stream()
                .flatMap(one -> supertypes(one).stream())
                .anyMatch(supertype ->
                        wanted.equals(supertype) && !has(supertype) && !supertype.equals("java/lang/Object"));
    }

    /** Returns whether the first type is a supertype of the other, or both are nested in one top-level class. */
    boolean isPartOf(String type, String other) {
        return hierarchy(other).contains(type) || ClassNames.sourceStem(type).equals(ClassNames.sourceStem(other));
    }

    @Override
    public boolean isTestCode(String type) {
        return testCode.computeIfAbsent(type, classes::isTestCode);
    }

    boolean isInterface(String type) {
        return of(type).code().keySet().stream().noneMatch(key -> key.startsWith("<init>"));
    }

    /** Returns the project's methods that a call can resolve to, in the called class or its supertypes. */
    Stream<Member> resolve(Member call) {
        return (call.isConstructor() ? List.of(call.owner()) : hierarchy(call.owner()))
                .stream()
                        .filter(type -> of(type).code().containsKey(call.key()))
                        .map(type -> new Member(type, call.key()));
    }

    Optional<Member> field(Member use) {
        return hierarchy(use.owner()).stream()
                .filter(type -> of(type).fields().containsKey(use.key()))
                .map(type -> new Member(type, use.key()))
                .findFirst();
    }

    boolean isInstanceMethod(Member method) {
        return classes.declaration(method.owner())
                .filter(type -> (type.methods().getOrDefault(method.key(), 0) & Opcodes.ACC_STATIC) == 0)
                .isPresent();
    }
}
