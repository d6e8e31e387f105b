package dev.scope.internal.selection;

import dev.scope.internal.project.reactor.Upstream;

/**
 * A changed path's tie to a module that has it as an input or holds it in its folder. The claims on a path decide whose
 * tests it reaches.
 */
public record ModuleClaim(String module, Extent extent) {
    /** How far a claimed path reaches. These are the rows of the table under "Reach" in {@code selection.md}. */
    public enum Extent {
        /** The path reaches the tests of the module and of its dependents. */
        DEPENDENTS,
        /**
         * The path reaches the tests that refer to the changed class, and modules that are built from this test code.
         */
        REFERRERS,
        /** The path reaches the tests of the module and of the consumers of its test jar. */
        TEST_JAR,
        /** The path reaches only the tests of the module. */
        ALONE
    }

    /** Returns whether the claim reaches all tests of the module with this upstream. */
    boolean reaches(Upstream upstream) {
        return switch (extent) {
            case DEPENDENTS -> upstream.main().contains(module);
            case REFERRERS -> upstream.builtFromTests().contains(module);
            case TEST_JAR ->
                upstream.testCode().contains(module)
                        || upstream.builtFromTests().contains(module);
            case ALONE -> upstream.module().equals(module);
        };
    }
}
