package dev.scope.internal.footprint.bytecode;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.support.files.Digest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * The project's classes on a class path, each read when it is first needed. A class that cannot be read causes an
 * {@link UnreadableClassException}.
 */
public final class ProjectClasses {
    public static final String ABSENT = "absent";

    private final ClassPath path;
    private final Map<String, Optional<File>> files = new HashMap<>();
    private final Map<String, Optional<ClassDeclaration>> declarations = new HashMap<>();
    private final Map<String, List<ClassDigests>> partDigests = new HashMap<>();
    private final Map<String, List<String>> hierarchies = new HashMap<>();
    private final Map<String, Boolean> loadable = new HashMap<>();
    private final Map<String, String> linkages = new HashMap<>();

    private record File(String digest, List<String> supertypes) {}

    public ProjectClasses(ClassPath path) {
        this.path = path;
    }

    public boolean has(String type) {
        return file(type).isPresent();
    }

    /** Returns whether a file that is named like this class holds something else, as a fixture of a test may. */
    public boolean isData(String type) {
        try {
            return parse(
                    type,
                    copies -> copies.stream().anyMatch(copy -> !type.equals(new ClassReader(copy).getClassName())));
        } catch (UnreadableClassException e) {
            return true;
        }
    }

    private Optional<File> file(String type) {
        return files.computeIfAbsent(
                type,
                first -> parse(
                        type,
                        copies -> copies.isEmpty()
                                ? Optional.empty()
                                : Optional.of(new File(
                                        copies.stream().map(Digest::of).collect(joining()),
                                        ClassDeclaration.supertypesOf(copies)))));
    }

    /** Reads all copies of one of the project's classes. */
    public <T> T parse(String type, Function<List<byte[]>, T> parser) {
        try {
            return parser.apply(path.read(type + ClassPath.CLASS));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            throw new UnreadableClassException(type, e);
        }
    }

    /** Returns the class and its supertypes, nearest first, leaving out those that are not the project's. */
    public List<String> hierarchy(String type) {
        return hierarchies.computeIfAbsent(
                type,
                first -> closure(type, one -> file(one).map(File::supertypes).orElse(List.of())).stream()
                        .filter(this::has)
                        .toList());
    }

    private static List<String> closure(String type, Function<String, List<String>> supertypes) {
        List<String> all = new ArrayList<>(List.of(type));
        for (int i = 0; i < all.size(); i++) {
            supertypes.apply(all.get(i)).stream()
                    .filter(next -> !all.contains(next))
                    .forEach(all::add);
        }
        return all;
    }

    /** Returns what a class declares, or empty for a class of a library or the JDK that cannot be found or read. */
    public Optional<ClassDeclaration> declaration(String type) {
        return declarations.computeIfAbsent(type, first -> {
            try {
                return has(type)
                        ? Optional.of(parse(type, ClassDeclaration::of))
                        : path.libraryClass(type).map(copy -> ClassDeclaration.of(List.of(copy)));
            } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
                return Optional.empty();
            }
        });
    }

    /**
     * Returns the project's methods that an object of the class has and that code outside the project can call, because
     * they override a method of a library or the JDK.
     */
    public List<Member> callbacks(String type) {
        return overriding(type, other -> !has(other));
    }

    /**
     * Returns the methods in the class's hierarchy that another, chosen supertype declares too. A supertype that cannot
     * be read is taken to declare every method.
     */
    private List<Member> overriding(String type, Predicate<String> chosen) {
        List<String> others =
                closure(type, this::supertypesOf).stream().filter(chosen).toList();
        List<Member> found = new ArrayList<>();
        for (String owner : hierarchy(type)) {
            ClassDeclaration declared = declaration(owner).orElseThrow();
            declared.methods().keySet().stream()
                    .filter(declared::canOverride)
                    .filter(key -> others.stream()
                            .anyMatch(other -> !other.equals(owner)
                                    && declaration(other)
                                            .map(one -> one.canOverride(key))
                                            .orElse(true)))
                    .sorted()
                    .forEach(key -> found.add(new Member(owner, key)));
        }
        return found;
    }

    /**
     * Returns a digest of the raw bytes of the class and its supertypes in the project. While it stays the same, so do
     * {@link #shape}, {@link #members}, {@link #code} and {@link #body}.
     */
    public String bytesDigest(String type) {
        return digest(type, one -> Stream.of(file(one).orElseThrow().digest()));
    }

    /**
     * Returns a digest of the class's supertypes, fields, annotations and overriding methods, and of what decides
     * whether it can be linked and when it is initialised.
     */
    public String shape(String type) {
        return digest(
                type,
                one -> Stream.of(
                                partDigests(one).stream().map(ClassDigests::header),
                                Stream.of(initialisation(one), linkages.computeIfAbsent(one, this::linkage)),
                                one.equals(type)
                                        ? overriding(type, other -> true).stream()
                                                .map(Member::toString)
                                        : Stream.<String>empty())
                        .flatMap(parts -> parts));
    }

    /** An interface is initialised with the classes that implement it only if it has an instance method with code. */
    private String initialisation(String type) {
        Map<String, Integer> methods = declaration(type).orElseThrow().methods();
        return methods.containsKey(Member.INITIALISER)
                ? "initialiser "
                        + methods.values().stream()
                                .anyMatch(access -> (access & (Opcodes.ACC_STATIC | Opcodes.ACC_ABSTRACT)) == 0)
                : "";
    }

    /**
     * The JVM verifies all methods of a class, also those that never run, and fails if it needs a class that it cannot
     * load. So a class that mentions such a class, as one of an optional library, counts whole.
     */
    private String linkage(String type) {
        return parse(
                type,
                copies -> copies.stream()
                        .filter(copy -> !MentionedTypes.in(copy).stream().allMatch(this::isLoadable))
                        .map(ClassDigests::whole)
                        .collect(joining()));
    }

    private boolean isLoadable(String type) {
        return loadable.computeIfAbsent(
                type, first -> closure(type, this::supertypesOf).stream().allMatch(path::offers));
    }

    private List<String> supertypesOf(String type) {
        return declaration(type).map(ClassDeclaration::supertypes).orElse(List.of());
    }

    /** Returns a digest of all that reflection can show of the class and its supertypes in the project. */
    public String members(String type) {
        return digest(type, one -> partDigests(one).stream().map(copy -> copy.header() + copy.members()));
    }

    /** Returns a digest of the whole class and its supertypes in the project, without their line numbers. */
    public String code(String type) {
        return digest(
                type,
                one -> parse(
                        one, copies -> copies.stream().map(ClassDigests::whole).toList())
                        .stream());
    }

    /** Returns a digest of the module descriptors, without the versions and packages that a build adds to them. */
    public String moduleDescriptors() {
        return digest(
                "module-info",
                one -> partDigests(one).stream().map(copy -> copy.header() + copy.members() + copy.bodies()));
    }

    public String body(Member method) {
        List<String> copies = partDigests(method.owner()).stream()
                .map(copy -> copy.bodies().getOrDefault(method.key(), ABSENT))
                .toList();
        return copies.stream().allMatch(ABSENT::equals) ? ABSENT : Digest.of(copies);
    }

    private String digest(String type, Function<String, Stream<String>> parts) {
        return has(type) ? Digest.of(hierarchy(type).stream().flatMap(parts).toList()) : ABSENT;
    }

    private List<ClassDigests> partDigests(String type) {
        return partDigests.computeIfAbsent(
                type,
                first -> parse(
                        type, copies -> copies.stream().map(ClassDigests::of).toList()));
    }
}
