package dev.scope.internal.footprint.recording;

import dev.scope.internal.footprint.bytecode.Member;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says what a class or a method is to a framework: a test, a listener, set-up or something that a proxy may cache. */
final class FrameworkRoles {
    private static final Pattern TEST_FRAMEWORK = Pattern.compile("(org/junit|junit|org/testng)/.*");
    private static final Pattern TEST = Pattern.compile("org/(junit|testng)/.*Test\\w*");
    private static final Pattern SET_UP_OF_OTHERS =
            Pattern.compile("org/testng/annotations/((Before|After)(Suite|Test|Groups)|Factory|ObjectFactory)");
    /** The annotations of Spring, whose caches have scopes, and those that the language and the standards define. */
    private static final Pattern ASKS_FOR_NO_UNKNOWN_CACHE =
            Pattern.compile("(org/springframework|java|jakarta|javax(?!/cache)|org/junit|org/testng)/.*");

    private static final Pattern BACKGROUND = Pattern.compile("org/springframework/.*/(Schedule[ds]|ReadOperation)");
    private static final Pattern CONTROLLER =
            Pattern.compile("org/springframework/.*Controller(Advice)?|(javax|jakarta)/ws/rs/Path");
    private static final Pattern COMPONENT = Pattern.compile("org/springframework/stereotype/.*");
    private static final Pattern KEPT_BY_THE_JDK =
            Pattern.compile("java/(util/(ResourceBundle.*|logging/.*)|(net|sql|security)/.*|lang/Class(Value|Loader))");
    private static final String LISTENER = "org/springframework/context/event/EventListener";
    private static final String ASYNCHRONOUS = "org/springframework/scheduling/annotation/Async";

    private final CodeIndex code;

    FrameworkRoles(CodeIndex code) {
        this.code = code;
    }

    /** Returns whether the class overrides a method of the JDK or a library, other than those of every object. */
    boolean hasOwnCallbacks(String type) {
        return code.callbacks(type).stream()
                .anyMatch(method -> !Set.of("equals", "hashCode", "toString").contains(method.name()));
    }

    boolean overridesALibrary(Member method) {
        return isListener(method.owner()) && code.callbacks(method.owner()).contains(method);
    }

    /** Returns the keys of a type's methods that have an annotation of unknown effect. */
    List<String> methodsThatAProxyMayCache(String type) {
        return code.of(type).methodAnnotations().keySet().stream()
                .filter(key -> hasUnknownAnnotation(new Member(type, key)))
                .toList();
    }

    boolean hasUnknownAnnotation(Member method) {
        return !code.of(method.owner()).methodAnnotations().getOrDefault(method.key(), Set.of()).stream()
                .allMatch(ASKS_FOR_NO_UNKNOWN_CACHE.asMatchPredicate());
    }

    /** Returns whether a test annotation of JUnit or TestNG appears anywhere in the class or its supertypes. */
    boolean hasTestAnnotation(String type) {
        return code.hierarchy(type).stream().anyMatch(one -> hasAnnotation(one, TEST));
    }

    /** Returns whether the class declares set-up that TestNG runs for a whole suite, or makes other test classes. */
    boolean setsUpOtherClasses(String type) {
        return hasAnnotation(type, SET_UP_OF_OTHERS);
    }

    boolean setsUpOtherClasses(Member method) {
        return code.of(method.owner()).methodAnnotations().getOrDefault(method.key(), Set.of()).stream()
                .anyMatch(SET_UP_OF_OTHERS.asMatchPredicate());
    }

    /**
     * Returns the methods that Spring runs for a context's own sake, on another thread or behind a cache of its own.
     */
    Stream<Member> backgroundWorkOf(String type) {
        return code.of(type).methodAnnotations().entrySet().stream()
                .filter(method -> method.getValue().stream().anyMatch(BACKGROUND.asMatchPredicate())
                        || (method.getValue().contains(LISTENER)
                                && code.of(type).annotations().contains(ASYNCHRONOUS)))
                .map(method -> new Member(type, method.getKey()));
    }

    boolean isAController(String type) {
        return hasAnnotation(type, CONTROLLER);
    }

    boolean isAComponent(String type) {
        return hasAnnotation(type, COMPONENT);
    }

    private boolean hasAnnotation(String type, Pattern annotation) {
        return code.of(type).annotations().stream().anyMatch(annotation.asMatchPredicate());
    }

    /** Returns whether the class has a library's supertype, other than JUnit 3's base class of tests. */
    boolean isListener(String type) {
        return code.hierarchy(type).stream()
                .flatMap(one -> code.supertypes(one).stream())
                .anyMatch(supertype -> !code.has(supertype) && !supertype.matches("java/.*|junit/framework/TestCase"));
    }

    /** Returns whether a library, or a part of the JDK that keeps what it gets, can call the objects of a class. */
    boolean servesALibrary(String type) {
        return isListener(type)
                || code.hierarchy(type).stream()
                        .flatMap(one -> code.supertypes(one).stream())
                        .anyMatch(KEPT_BY_THE_JDK.asMatchPredicate());
    }

    /** Returns whether the class is a listener, an extension or other code that a test framework calls. */
    boolean extendsATestFramework(String type) {
        return code.hierarchy(type).stream()
                .flatMap(one -> Stream.concat(
                        code.supertypes(one).stream(),
                        Stream.concat(code.of(one).annotations().stream(), code.of(one).signatures().stream())))
                .anyMatch(FrameworkRoles::isOfATestFramework);
    }

    static boolean isOfATestFramework(String type) {
        return TEST_FRAMEWORK.matcher(type).matches();
    }
}
