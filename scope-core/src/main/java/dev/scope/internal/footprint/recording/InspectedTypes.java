package dev.scope.internal.footprint.recording;

import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The types that a test framework inspects when it discovers a test class: the class, with its supertypes, member
 * classes and annotations. The framework discovers all classes at once, so the class's own spans do not show this.
 */
final class InspectedTypes {
    private static final Pattern SUITE = Pattern.compile(
            "org/junit/(platform/suite/.*|runners/(Suite|AllTests).*|experimental/categories/Categories.*)"
                    + "|junit/framework/TestSuite");
    private static final Pattern MAKES_TESTS =
            Pattern.compile("org/junit/runner/RunWith|org/testng/annotations/Factory");

    private final CodeIndex code;
    private final String testClass;
    private final Set<String> ofTheProject = new LinkedHashSet<>();
    private final Set<String> others = new HashSet<>();

    InspectedTypes(CodeIndex code, String testClass) {
        this.code = code;
        this.testClass = testClass;
        add(testClass);
    }

    private void add(String type) {
        if (!code.has(type)) {
            others.add(type);
        } else if (ofTheProject.add(type)) {
            Stream.of(code.of(type).memberClasses(), code.of(type).annotations(), code.supertypes(type))
                    .flatMap(Collection::stream)
                    .forEach(this::add);
        }
    }

    Set<String> ofTheProject() {
        return ofTheProject;
    }

    boolean isSuite() {
        return others.stream().anyMatch(SUITE.asMatchPredicate())
                || ofTheProject.stream()
                        .anyMatch(type ->
                                code.of(type).code().keySet().stream().anyMatch(key -> key.startsWith("suite()")));
    }

    /**
     * Returns whether the class could gain tests while its declarations stay the same: as a suite, or through its
     * parameters.
     */
    private boolean mayGainTests() {
        return isSuite() || others.stream().anyMatch(MAKES_TESTS.asMatchPredicate());
    }

    /** Returns whether no framework could find a test in the class: it is abstract, or names no library at all. */
    boolean canHaveNoTests() {
        return code.has(testClass)
                && !mayGainTests()
                && (code.of(testClass).isAbstract() || others.stream().allMatch(type -> type.startsWith("java/")));
    }

    /**
     * Returns whether only JUnit or TestNG decides on the class's tests, and not another library's engine.
     *
     * @param byALibrary whether a library may have taken part in the discovery. If none did, a library's supertype
     *     means nothing, as that of a generated {@code TestMessage}
     */
    boolean hasOnlyDeclaredTests(boolean byALibrary) {
        Stream<String> relevant = byALibrary
                ? others.stream()
                : ofTheProject.stream()
                        .flatMap(type -> code.of(type).annotations().stream())
                        .filter(others::contains);
        return !mayGainTests()
                && relevant.allMatch(type -> type.startsWith("java/") || FrameworkRoles.isOfATestFramework(type));
    }
}
