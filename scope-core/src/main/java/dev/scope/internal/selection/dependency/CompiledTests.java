package dev.scope.internal.selection.dependency;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * The classes that Surefire's scan found, as their class files show them.
 *
 * @param classes the scanned classes without those that cannot run because they are abstract, in the same order
 */
public record CompiledTests(List<String> classes, TestDependencies dependencies) {
    /**
     * Reads the scanned classes.
     *
     * @param classPath the class path of the tests, starting with the module's compiled tests
     * @param usesTestNg whether TestNG is on it
     * @param filtersGroups whether the execution runs only some groups
     */
    public static CompiledTests read(
            List<String> scanned, List<Path> classPath, boolean usesTestNg, boolean filtersGroups) {
        try (ClassFiles files = new ClassFiles(classPath)) {
            List<String> classes =
                    scanned.stream().filter(name -> mayRun(files, name)).toList();
            if (!usesTestNg) {
                return new CompiledTests(classes, TestDependencies.NONE);
            }
            SortedMap<String, Declarations> declarations = new TreeMap<>();
            classes.forEach(name -> declarations.put(name, DeclarationReader.read(files, name, filtersGroups)));
            return new CompiledTests(classes, new TestDependencies(declarations, name -> supertype(classPath, name)));
        }
    }

    private static Declarations supertype(List<Path> classPath, String name) {
        try (ClassFiles files = new ClassFiles(classPath)) {
            return DeclarationReader.readSupertype(files, name);
        }
    }

    /** Returns whether a framework may run tests through the class. One that cannot be read may. */
    private static boolean mayRun(ClassFiles files, String name) {
        return files.find(name)
                .map(type -> !type.isAbstract || runsWithoutInstance(type) || hasMemberWithTests(files, type))
                .orElse(true);
    }

    /** Returns whether the class has a static entry point: ArchUnit's rules, a JUnit 3 suite or a TestNG factory. */
    private static boolean runsWithoutInstance(CompiledClass type) {
        return type.methods.stream().anyMatch(method -> method.name().equals("suite"))
                || type.allAnnotations()
                        .anyMatch(annotation ->
                                annotation.type().matches(".*\\.(AnalyzeClasses|ArchTest|Suite|SuiteClasses|Factory)"));
    }

    /**
     * Returns whether a public member class may hold tests, which TestNG and JUnit's {@code Enclosed} run through an
     * abstract class too.
     */
    private static boolean hasMemberWithTests(ClassFiles files, CompiledClass type) {
        return type.publicMembers.stream()
                .anyMatch(name -> files.find(name)
                        .map(member ->
                                hasMemberWithTests(files, member) || (!member.isAbstract && mayHoldTests(member)))
                        .orElse(true));
    }

    private static boolean mayHoldTests(CompiledClass member) {
        boolean needsOuterInstance = member.annotations.stream()
                .anyMatch(annotation -> annotation.type().endsWith(".Nested"));
        return !needsOuterInstance
                && (!member.supertypes.stream().allMatch(ClassFiles::isOfTheJdk)
                        || member.allAnnotations()
                                .anyMatch(annotation -> annotation.type().matches("(?i).*(test|junit).*")));
    }
}
