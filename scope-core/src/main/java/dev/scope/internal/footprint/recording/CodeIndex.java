package dev.scope.internal.footprint.recording;

import static java.util.Objects.requireNonNull;

import dev.scope.internal.footprint.bytecode.ClassReferences;
import dev.scope.internal.footprint.bytecode.Member;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.footprint.bytecode.Reference;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;

/** Answers the questions that trace analysis asks about the project's code, and caches the costly answers. */
final class CodeIndex {
    private static final Pattern IMMUTABLE = Pattern.compile(
            "[A-Z]|Ljava/(lang/(String|Class|Boolean|Byte|Character|Short|Integer|Long"
                    + "|Float|Double)|math/\\w+|time/.*|nio/charset/Charset|nio/file/Path|io/File|net/URI|util/(Locale|UUID|regex/Pattern));");

    private final ProjectClasses classes;
    private final Map<String, ClassReferences> referencesByClass = new HashMap<>();
    private final Map<String, List<Member>> callbacks = new HashMap<>();
    private final Map<Member, SharingLevel> sharingByMethod = new HashMap<>();
    private final Map<Member, Boolean> statefulMethods = new HashMap<>();

    CodeIndex(ProjectClasses classes) {
        this.classes = classes;
    }

    boolean has(String type) {
        return classes.has(type);
    }

    List<String> hierarchy(String type) {
        return classes.hierarchy(type);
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

    /**
     * Returns the declared methods that a traced method stands for: the method itself, or for a lambda the methods that
     * contain it. A method that another agent added stands for none.
     */
    Stream<Member> declared(Member ran) {
        ClassReferences owner = of(ran.owner());
        return owner.code().containsKey(ran.key())
                ? Stream.of(ran)
                : owner.lambdaOwners().getOrDefault(ran.key(), Set.of()).stream()
                        .map(key -> new Member(ran.owner(), key));
    }

    /**
     * Returns the declared methods that a stack frame can stand for. A frame has no descriptor, so all overloads match.
     * A lambda stands for the methods that contain it.
     */
    Stream<Member> methodsOfFrame(String frame) {
        Member wanted = Member.parse(frame);
        ClassReferences owner = of(wanted.owner());
        return Stream.concat(owner.code().keySet().stream(), owner.lambdaOwners().keySet().stream())
                .filter(key -> key.startsWith(wanted.key() + "("))
                .flatMap(key -> declared(new Member(wanted.owner(), key)));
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

    /** Returns whether a test annotation of JUnit or TestNG appears anywhere in the class. */
    boolean hasTestAnnotation(String type) {
        return of(type).annotations().stream().anyMatch(name -> name.matches("org/(junit|testng)/.*Test\\w*"));
    }

    /** Returns the highest sharing level among the things outside the project that the method uses. */
    SharingLevel sharing(Member method) {
        return sharingByMethod.computeIfAbsent(
                method,
                first -> references(method).stream()
                        .filter(one -> one.kind() != Reference.Kind.TEXT
                                && !has(one.target().owner()))
                        .map(one -> SharingLevel.of(one.target()))
                        .max(Comparator.naturalOrder())
                        .orElse(SharingLevel.NONE));
    }

    /**
     * Returns whether the method reads state that can outlive a test: a static field whose value, or anything reachable
     * from it, can change, or a constant of a mutable enum.
     */
    boolean readsState(Member method) {
        return statefulMethods.computeIfAbsent(
                method,
                first -> isOnAChangingEnum(method)
                        || staticReads(method)
                                .filter(field -> !method.key().equals(Member.INITIALISER)
                                        || !field.owner().equals(method.owner()))
                                .map(field -> requireNonNull(
                                        of(field.owner()).fields().get(field.key())))
                                .anyMatch(field -> !(field.is(Opcodes.ACC_SYNTHETIC) && field.is(Opcodes.ACC_FINAL))
                                        && !isConstant(field, new HashSet<>())));
    }

    /**
     * Returns whether this is an instance method of an enum with mutable state. Such a method reads shared state, since
     * code can obtain an enum's constants without naming their static fields.
     */
    private boolean isOnAChangingEnum(Member method) {
        return !method.isConstructor()
                && isInstanceMethod(method)
                && hierarchy(method.owner()).stream()
                        .anyMatch(type -> parentOf(type).equals("java/lang/Enum"))
                && !hasOnlyConstants(method.owner(), new HashSet<>());
    }

    private String parentOf(String type) {
        return classes.declaration(type).orElseThrow().supertypes().get(0);
    }

    Stream<Member> staticReads(Member method) {
        return references(method).stream()
                .filter(one -> one.kind() == Reference.Kind.GET_STATIC)
                .flatMap(one -> field(one.target()).stream());
    }

    private boolean isConstant(ClassReferences.Field field, Set<String> assumed) {
        String descriptor = field.descriptor();
        if (!field.is(Opcodes.ACC_FINAL) || descriptor.startsWith("[")) {
            return false;
        } else if (IMMUTABLE.matcher(descriptor).matches()) {
            return true;
        }
        String type = descriptor.substring(1, descriptor.length() - 1);
        return !assumed.add(type) || (has(type) && of(type).isFinal() && hasOnlyConstants(type, assumed));
    }

    private boolean hasOnlyConstants(String type, Set<String> assumed) {
        String parent = parentOf(type);
        return of(type).fields().values().stream()
                        .allMatch(field -> field.is(Opcodes.ACC_STATIC) || isConstant(field, assumed))
                && (has(parent) ? hasOnlyConstants(parent, assumed) : parent.matches("java/lang/(Object|Enum|Record)"));
    }
}
