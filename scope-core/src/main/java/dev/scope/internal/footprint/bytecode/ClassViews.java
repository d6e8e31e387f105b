package dev.scope.internal.footprint.bytecode;

import dev.scope.internal.footprint.bytecode.ClassDigests.Declaration;
import dev.scope.internal.support.files.Digest;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AnnotationNode;
import org.objectweb.asm.tree.ClassNode;

/**
 * Computes the {@linkplain ClassView views} of the project's classes. Most cover the class's supertypes in the project
 * too. All leave out line numbers, and all but {@link #code} use the {@linkplain AnonymousNames stable names} of
 * anonymous classes.
 */
public final class ClassViews {
    private static final String HEADER = "its modifiers, supertypes or annotations";
    private static final Set<String> MARKS_A_TEST = Set.of(
            "Lorg/junit/Test;", "Lorg/junit/platform/commons/annotation/Testable;", "Lorg/testng/annotations/Test;");

    private final ProjectClasses classes;
    private final AnonymousNames names;
    private final Map<String, List<ClassDigests>> digests = new HashMap<>();
    private final Map<String, String> linkages = new HashMap<>();
    private final Map<String, Boolean> testAnnotations = new HashMap<>();

    public ClassViews(ProjectClasses classes) {
        this.classes = classes;
        this.names = new AnonymousNames(classes);
    }

    public AnonymousNames names() {
        return names;
    }

    /**
     * Returns the class's supertypes, annotations and overriding methods, and what decides how it is linked and
     * initialised.
     */
    public ClassView shape(String type) {
        return view(
                type,
                one -> Stream.concat(
                        header(one),
                        (one.equals(type) ? classes.overriding(type, other -> true) : List.<Member>of())
                                .stream()
                                        .map(method -> new Declaration(
                                                "an override of " + method.name(),
                                                names.stable(method).toString(),
                                                false))),
                one -> initialisation(one) + linkages.computeIfAbsent(one, this::linkage));
    }

    /** Returns the modifiers, supertypes and annotations of the class and of its supertypes. */
    public ClassView headers(String type) {
        return view(type, this::header, one -> "");
    }

    private Stream<Declaration> header(String type) {
        return digests(type).stream().map(copy -> new Declaration(HEADER, copy.header(), false));
    }

    /** An interface is initialised with the classes that implement it only if it has an instance method with code. */
    private String initialisation(String type) {
        Map<String, Integer> methods = classes.declaration(type).orElseThrow().methods();
        return methods.containsKey(Member.INITIALISER)
                ? "initialiser "
                        + methods.values().stream()
                                .anyMatch(access -> (access & (Opcodes.ACC_STATIC | Opcodes.ACC_ABSTRACT)) == 0)
                : "";
    }

    /**
     * Returns a digest of the whole class if it mentions one that cannot be loaded, such as a class of an optional
     * library. The JVM verifies even the methods that never run, so an edit to any of them could make it need that
     * class.
     */
    private String linkage(String type) {
        if (classes.mentionedIn(type).stream().allMatch(classes::isLoadable)) {
            return "";
        }
        return classes.parse(
                type,
                copies -> copies.stream()
                        .filter(copy -> !MentionedTypes.in(copy).stream().allMatch(classes::isLoadable))
                        .map(ClassDigests::whole)
                        .collect(Collectors.joining()));
    }

    /** Returns all that reflection can show of the methods and nested classes. */
    public ClassView members(String type) {
        return view(type, one -> Stream.concat(declarations(one, ClassDigests::members), header(one)), one -> "");
    }

    /** Returns the members, without lambdas, anonymous classes and the private methods that have no annotation. */
    public ClassView visibleMembers(String type) {
        return view(
                type,
                one -> Stream.concat(
                        declarations(one, ClassDigests::members).filter(member -> !member.hidden()), header(one)),
                one -> "");
    }

    /** Returns all that reflection can show of the fields, with the values of constants. */
    public ClassView fields(String type) {
        return view(type, one -> declarations(one, ClassDigests::fields), names::stable);
    }

    /** Returns the declarations that the JVM may find for a field that code names, with the value of a constant. */
    public ClassView field(Member field) {
        String label = ClassDigests.labelOfField(field.key());
        return ClassView.of(view(
                        field.owner(),
                        one -> declarations(one, ClassDigests::fields)
                                .filter(declared -> declared.label().equals(label))
                                .map(declared -> new Declaration(label, names.stable(one) + declared.digest(), false)),
                        one -> "")
                .digest());
    }

    /**
     * Returns what Spring's scan sees of one class file: its supertypes and annotations, and whether it declares a
     * test.
     */
    public ClassView metadata(String type) {
        if (!classes.has(type)) {
            return ClassView.of(ProjectClasses.ABSENT);
        }
        boolean hasTests = classes.parse(
                type,
                copies -> copies.stream()
                        .flatMap(copy -> nodeOf(copy).methods.stream())
                        .anyMatch(method -> marksATest(method.visibleAnnotations, new HashSet<>())));
        return ClassView.of(header(type).toList(), Stream.of(String.valueOf(hasTests)));
    }

    private boolean marksATest(@Nullable List<AnnotationNode> annotations, Set<String> seen) {
        return annotations != null && annotations.stream().anyMatch(annotation -> marksATest(annotation.desc, seen));
    }

    private boolean marksATest(String annotation, Set<String> seen) {
        if (MARKS_A_TEST.contains(annotation) || testAnnotations.containsKey(annotation)) {
            return testAnnotations.getOrDefault(annotation, true);
        }
        boolean outermost = seen.isEmpty();
        boolean marks = seen.add(annotation)
                && !annotation.startsWith("Ljava/")
                && classes.anyClassFile(Type.getType(annotation).getInternalName())
                        .filter(file -> marksATest(nodeOf(file).visibleAnnotations, seen))
                        .isPresent();
        if (outermost) {
            testAnnotations.put(annotation, marks);
        }
        return marks;
    }

    private static ClassNode nodeOf(byte[] type) {
        ClassNode node = new ClassNode();
        new ClassReader(type).accept(node, ClassReader.SKIP_CODE);
        return node;
    }

    /** Returns the whole class file. */
    public ClassView code(String type) {
        return view(
                type,
                one -> Stream.of(
                                declarations(one, ClassDigests::fields),
                                digests(one).stream()
                                        .flatMap(copy -> new TreeMap<>(copy.bodies()).entrySet().stream())
                                        .map(body -> new Declaration(
                                                ClassDigests.labelOfMethod(new Member(one, body.getKey()).name()),
                                                body.getValue(),
                                                false)),
                                header(one))
                        .flatMap(parts -> parts),
                one -> classes.parse(
                        one, copies -> copies.stream().map(ClassDigests::whole).collect(Collectors.joining())));
    }

    /** Returns a digest of the module descriptors, without the versions and packages that a build adds to them. */
    public String moduleDescriptors() {
        return headers("module-info").digest();
    }

    /** Returns a method's code. The method's key holds stable names. */
    public ClassView body(Member method) {
        List<String> copies = digests(method.owner()).stream()
                .map(copy -> copy.bodies().getOrDefault(method.key(), ProjectClasses.ABSENT))
                .toList();
        return ClassView.of(
                copies.stream().allMatch(ProjectClasses.ABSENT::equals) ? ProjectClasses.ABSENT : Digest.of(copies));
    }

    private ClassView view(String type, Function<String, Stream<Declaration>> parts, UnaryOperator<String> context) {
        List<String> hierarchy = classes.hierarchy(type);
        return classes.has(type)
                ? ClassView.of(
                        hierarchy.stream().flatMap(parts).toList(),
                        hierarchy.stream().map(context))
                : ClassView.of(ProjectClasses.ABSENT);
    }

    private Stream<Declaration> declarations(String type, Function<ClassDigests, List<Declaration>> kind) {
        return digests(type).stream().flatMap(copy -> kind.apply(copy).stream());
    }

    private List<ClassDigests> digests(String type) {
        return digests.computeIfAbsent(
                type,
                first -> classes.parse(
                        type,
                        copies -> copies.stream()
                                .map(copy -> names.withStableNames(type, copy))
                                .map(ClassDigests::of)
                                .toList()));
    }
}
