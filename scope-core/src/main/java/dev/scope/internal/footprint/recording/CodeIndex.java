package dev.scope.internal.footprint.recording;

import static java.util.Objects.requireNonNull;

import dev.scope.internal.footprint.bytecode.ClassReferences;
import dev.scope.internal.footprint.bytecode.DataFlow;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.MentionedTypes;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.footprint.bytecode.Reference;
import dev.scope.internal.selection.testcode.ClassNames;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Answers the questions that trace analysis asks about the project's code, and caches the costly answers. */
final class CodeIndex {
    private static final Pattern TEST = Pattern.compile("org/(junit|testng)/.*Test\\w*");
    private static final Pattern SET_UP_OF_OTHERS =
            Pattern.compile("org/testng/annotations/((Before|After)(Suite|Test|Groups)|Factory|ObjectFactory)");
    private static final Pattern IMMUTABLE = Pattern.compile(
            "[A-Z]|Ljava/(lang/(String|Class|Boolean|Byte|Character|Short|Integer|Long"
                    + "|Float|Double)|math/\\w+|time/.*|nio/charset/Charset|nio/file/Path|io/File|net/URI|util/(Locale|UUID|regex/Pattern));");

    private static final Pattern TEST_FRAMEWORK = Pattern.compile("(org/junit|junit|org/testng)/.*");
    private static final Pattern INVOCATION = Pattern.compile(
            "java/lang/(reflect/(Method\\.invoke|Constructor\\.newInstance)|Class\\.newInstance|invoke/MethodHandle\\.invoke).*"
                    + "|(?!java/).*\\.(proceed|invoke|invokeSuper)\\(.*");
    private static final Pattern SPRING_REFLECTION = Pattern.compile(
            "org/springframework/(util/ReflectionUtils|test/util/ReflectionTestUtils|core/MethodIntrospector|beans/BeanUtils)\\.\\w*Method.*");
    /** The annotations of Spring, whose caches have scopes, and those that the language and the standards define. */
    private static final Pattern ASKS_FOR_NO_UNKNOWN_CACHE =
            Pattern.compile("(org/springframework|java|jakarta|javax(?!/cache)|org/junit|org/testng)/.*");

    private static final Pattern DATABASE = Pattern.compile(
            "(java/sql|(javax|jakarta)/persistence|com/mongodb|redis|org/(hibernate|jooq|jdbi|apache/ibatis"
                    + "|springframework/(data|jdbc)))/.*|org/springframework/.*(Context|BeanFactory)");
    private static final Pattern REPOSITORY =
            Pattern.compile("org/(springframework/data/.*Repository|(jdbi|apache/ibatis)/.*)");
    private static final Pattern REQUEST =
            Pattern.compile("java/net/(\\w*(Connection|Socket)\\..*|URL\\.(open|getContent).*|http/.*)");

    private final ProjectClasses classes;
    private final Map<String, Boolean> databases = new HashMap<>();
    private final Map<Member, Boolean> libraryCallers = new HashMap<>();
    private final Map<String, ClassReferences> referencesByClass = new HashMap<>();
    private final Map<String, List<Member>> callbacks = new HashMap<>();
    private final Map<String, Map<String, DataFlow>> flowsByClass = new HashMap<>();
    private final Map<String, List<String>> mentioned = new HashMap<>();
    private final Map<String, Optional<String>> libraries = new HashMap<>();
    private final Map<Member, Boolean> springReflection = new HashMap<>();

    CodeIndex(ProjectClasses classes) {
        this.classes = classes;
    }

    boolean has(String type) {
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

    /** Returns whether the class overrides a method of the JDK or a library, other than those of every object. */
    boolean hasOwnCallbacks(String type) {
        return callbacks(type).stream()
                .anyMatch(method -> !Set.of("equals", "hashCode", "toString").contains(method.name()));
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
        Predicate<Member> isImplemented =
                call -> has(call.owner()) && resolve(call).findAny().isPresent() && !isADatabase(call.owner());
        return requireNonNull(flowsByClass
                .computeIfAbsent(
                        method.owner(),
                        type -> classes.parse(type, copies -> DataFlow.of(copies, isImplemented, this::isADatabase)))
                .get(method.key()));
    }

    /** Returns whether a type gives access to a database or a container, as a library's or as a repository that a library implements. */
    private boolean isADatabase(String type) {
        return databases.computeIfAbsent(
                type,
                first -> !has(type)
                        ? DATABASE.matcher(type).matches()
                        : isInterface(type)
                                && hierarchy(type).stream()
                                        .flatMap(one ->
                                                Stream.concat(supertypes(one).stream(), of(one).annotations().stream()))
                                        .anyMatch(REPOSITORY.asMatchPredicate()));
    }

    /** Returns the project's classes that the JVM may load to verify a class. */
    List<String> loadedToVerify(String type) {
        return mentioned.computeIfAbsent(
                type,
                first -> classes
                        .parse(
                                type,
                                copies -> copies.stream()
                                        .flatMap(copy -> MentionedTypes.in(copy).stream())
                                        .toList())
                        .stream()
                        .filter(this::has)
                        .toList());
    }

    /** Returns the name of the jar that holds a class outside the project, or empty for a class of the JDK. */
    Optional<String> libraryOf(String type) {
        return libraries.computeIfAbsent(type, classes::libraryOf);
    }

    /** Returns whether a method calls a library other than the test framework. */
    boolean callsALibrary(Member method) {
        return libraryCallers.computeIfAbsent(
                method,
                first -> references(method).stream()
                        .filter(Reference::isCall)
                        .map(call -> call.target().owner())
                        .anyMatch(type -> !has(type)
                                && !type.startsWith("java/")
                                && !type.startsWith("[")
                                && !TEST_FRAMEWORK.matcher(type).matches()));
    }

    boolean callsOut(Member method) {
        return callsALibrary(method) || callsForeign(method, REQUEST);
    }

    /** A service loader keeps the providers that it has found. */
    boolean iteratesAKeptServiceLoader(Member method) {
        List<Reference> calls = references(method).stream()
                .filter(call -> call.isCall() && call.target().owner().equals("java/util/ServiceLoader"))
                .toList();
        return !calls.isEmpty() && calls.stream().allMatch(call -> call.kind() == Reference.Kind.VIRTUAL_CALL);
    }

    boolean overridesALibrary(Member method) {
        return isListener(method.owner()) && callbacks(method.owner()).contains(method);
    }

    boolean holdsALibrarysObject(Member field) {
        Type type = Type.getType(declarationOf(field).descriptor());
        return declarationOf(field).is(Opcodes.ACC_FINAL)
                && type.getSort() == Type.OBJECT
                && !has(type.getInternalName())
                && !type.getInternalName().matches("java/.*|.*(Cache|Map)");
    }

    /** Returns whether a type is an interface that code implements to be called back. */
    boolean isAFunction(String type) {
        return has(type)
                ? isInterface(type)
                : type.matches("java/(util/function/.*|util/concurrent/Callable|lang/Runnable)");
    }

    /** Returns whether a method calls another that it does not name, as the handler of a proxy or an aspect does. */
    boolean invokesByReflection(Member method) {
        return callsForeign(method, INVOCATION);
    }

    boolean callsAClassLoader(Member method) {
        return references(method).stream()
                .anyMatch(call -> call.isCall() && call.target().name().equals("loadClass"));
    }

    boolean listsMethodsThroughSpring(Member method) {
        return springReflection.computeIfAbsent(method, first -> callsForeign(method, SPRING_REFLECTION));
    }

    private boolean callsForeign(Member method, Pattern called) {
        return references(method).stream()
                .anyMatch(call -> call.isCall()
                        && !has(call.target().owner())
                        && called.matcher(call.target().toString()).matches());
    }

    /** Returns whether one type is a supertype of the other. */
    boolean isRelated(String one, String other) {
        return hierarchy(one).contains(other) || hierarchy(other).contains(one);
    }

    /** Returns the keys of a type's methods that have an annotation of unknown effect. */
    List<String> methodsThatAProxyMayCache(String type) {
        return of(type).methodAnnotations().entrySet().stream()
                .filter(method -> !method.getValue().stream().allMatch(ASKS_FOR_NO_UNKNOWN_CACHE.asMatchPredicate()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Returns how many parameters a method has, counted as in a {@link DataFlow}. */
    int parameterCount(Member method) {
        return Type.getArgumentCount(method.key().substring(method.key().indexOf('(')))
                + (isInstanceMethod(method) ? 1 : 0);
    }

    Set<String> parameterTypes(Member method) {
        return Stream.of(Type.getArgumentTypes(
                        method.key().substring(method.key().indexOf('('))))
                .map(Type::getInternalName)
                .collect(Collectors.toSet());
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

    /** Returns whether a test annotation of JUnit or TestNG appears anywhere in the class or its supertypes. */
    boolean hasTestAnnotation(String type) {
        return hierarchy(type).stream().anyMatch(one -> hasAnnotation(one, TEST));
    }

    /** Returns whether the class declares set-up that TestNG runs for a whole suite, or makes other test classes. */
    boolean setsUpOtherClasses(String type) {
        return hasAnnotation(type, SET_UP_OF_OTHERS);
    }

    boolean setsUpOtherClasses(Member method) {
        return of(method.owner()).methodAnnotations().getOrDefault(method.key(), Set.of()).stream()
                .anyMatch(SET_UP_OF_OTHERS.asMatchPredicate());
    }

    private boolean hasAnnotation(String type, Pattern annotation) {
        return of(type).annotations().stream().anyMatch(annotation.asMatchPredicate());
    }

    /** Returns whether the class has a library's supertype, other than JUnit 3's base class of tests. */
    boolean isListener(String type) {
        return hierarchy(type).stream()
                .flatMap(one -> supertypes(one).stream())
                .anyMatch(supertype -> !has(supertype) && !supertype.matches("java/.*|junit/framework/TestCase"));
    }

    boolean isStaticField(Member field) {
        return declarationOf(field).is(Opcodes.ACC_STATIC);
    }

    /** Returns whether a field's value, or anything that it leads to, can change. The table of a switch cannot. */
    boolean canChange(Member field) {
        ClassReferences.Field declared = declarationOf(field);
        boolean isConstant =
                declared.is(Opcodes.ACC_STATIC) && (declared.is(Opcodes.ACC_SYNTHETIC) || startsEmpty(field));
        return !declared.is(Opcodes.ACC_FINAL) || (holdsState(field) && !isConstant);
    }

    private boolean startsEmpty(Member field) {
        Member initialiser = new Member(field.owner(), Member.INITIALISER);
        return declares(initialiser)
                && flow(initialiser).stored().contains(new DataFlow.Store(new DataFlow.Empty(), field))
                && flow(initialiser).stored().stream()
                                .filter(store -> store.field().equals(field))
                                .count()
                        == 1;
    }

    /** Returns whether a field holds a container, or stands for the state of a class outside the project. */
    boolean holdsState(Member field) {
        return field.key().isEmpty()
                || isContainer(Type.getType(declarationOf(field).descriptor()));
    }

    /** Returns whether a method's parameter, counted as in a {@link DataFlow}, is a container. */
    boolean isContainer(Member method, int index) {
        Type[] parameters =
                Type.getArgumentTypes(method.key().substring(method.key().indexOf('(')));
        int position = index - (isInstanceMethod(method) ? 1 : 0);
        return position < 0
                ? isContainer(Type.getObjectType(method.owner()))
                : position < parameters.length && isContainer(parameters[position]);
    }

    /**
     * Returns whether an object can hold state that no field of the project shows: it is an array, or of a changeable type
     * of the JDK or a library, or may inherit from one.
     */
    private boolean isContainer(Type type) {
        if (type.getSort() != Type.OBJECT || !has(type.getInternalName())) {
            return !IMMUTABLE.matcher(type.getDescriptor()).matches();
        }
        return hierarchy(type.getInternalName()).stream()
                .flatMap(one -> supertypes(one).stream())
                .anyMatch(
                        supertype -> !has(supertype) && !supertype.matches("java/(lang/(?!ThreadLocal|ref/).*|io/.*)"));
    }

    private ClassReferences.Field declarationOf(Member field) {
        return requireNonNull(of(field.owner()).fields().get(field.key()));
    }
}
