package dev.scope.internal.footprint.bytecode;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.scope.internal.support.files.Digest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.objectweb.asm.ClassReader;

/**
 * The project's classes on a class path, each read when it is first needed. A class that cannot be read causes an
 * {@link UnreadableClassException}.
 */
public final class ProjectClasses {
    public static final String ABSENT = "absent";

    private final ClassPath path;
    private final Map<String, Optional<File>> files = new HashMap<>();
    private final Map<String, Optional<ClassDeclaration>> declarations = new HashMap<>();
    private final Map<String, List<String>> hierarchies = new HashMap<>();
    private final Map<String, Set<String>> mentioned = new HashMap<>();
    private final Map<String, Boolean> loadable = new HashMap<>();
    private final Map<String, Boolean> data = new HashMap<>();

    private record File(String digest, List<String> supertypes) {}

    public ProjectClasses(ClassPath path) {
        this.path = path;
    }

    public boolean has(String type) {
        return file(type).isPresent();
    }

    /** Returns whether a file that is named like this class holds something else, as a fixture of a test may. */
    public boolean isData(String type) {
        return data.computeIfAbsent(type, first -> {
            try {
                return parse(
                        type,
                        copies -> copies.stream().anyMatch(copy -> !type.equals(new ClassReader(copy).getClassName())));
            } catch (UnreadableClassException e) {
                return true;
            }
        });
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

    /** Returns the {@link MentionedTypes} of all copies of one of the project's classes. */
    public Set<String> mentionedIn(String type) {
        return mentioned.computeIfAbsent(
                type,
                first -> parse(
                        type,
                        copies -> copies.stream()
                                .flatMap(copy -> MentionedTypes.in(copy).stream())
                                .collect(toSet())));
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
    List<Member> overriding(String type, Predicate<String> chosen) {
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
     * Returns a digest of the raw bytes of the class and its supertypes in the project. While it stays the same, Scope
     * takes all {@linkplain ClassViews views} of the class to be unchanged.
     */
    public String bytesDigest(String type) {
        return has(type)
                ? Digest.of(hierarchy(type).stream()
                        .map(one -> file(one).orElseThrow().digest())
                        .toList())
                : ABSENT;
    }

    /** Returns whether the tests can load the class and all its supertypes. */
    boolean isLoadable(String type) {
        return loadable.computeIfAbsent(
                type, first -> closure(type, this::supertypesOf).stream().allMatch(path::offers));
    }

    private List<String> supertypesOf(String type) {
        return declaration(type).map(ClassDeclaration::supertypes).orElse(List.of());
    }

    /** Returns whether a class comes from a folder or a jar of test code. */
    public boolean isTestCode(String type) {
        return path.entriesWith(type + ClassPath.CLASS).stream().anyMatch(ClassPath::holdsTestCode);
    }

    /** Returns the file name of the first library that holds a class. */
    public Optional<String> libraryOf(String type) {
        return path.librariesWith(type + ClassPath.CLASS).stream()
                .findFirst()
                .map(jar -> String.valueOf(jar.getFileName()));
    }

    /** Returns a class file of the project, of a library or of the JDK. */
    Optional<byte[]> anyClassFile(String type) {
        return path.read(type + ClassPath.CLASS).stream().findFirst().or(() -> path.libraryClass(type));
    }
}
