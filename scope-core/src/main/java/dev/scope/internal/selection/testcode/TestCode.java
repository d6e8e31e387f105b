package dev.scope.internal.selection.testcode;

import dev.scope.internal.project.reactor.ReactorModule;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** The test code that one module's tests can use: its own, and that of its test jars. */
public interface TestCode {
    /**
     * Returns the project paths of the sources that declare an outermost class, or none for a generated or external
     * class.
     */
    List<String> sourcesOf(String className);

    /** Returns the test classes whose sources belong to the modules, without the abstract ones. */
    List<String> testClasses(Collection<String> modules);

    /**
     * Follows references backwards from changed or deleted test classes.
     *
     * @param mainModules the modules whose main code the tests can use, as they may inspect test code through it
     */
    AffectedTestCode affectedBy(Set<String> changedClasses, List<ReactorModule> mainModules);
}
