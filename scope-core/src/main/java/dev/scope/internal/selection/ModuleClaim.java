package dev.scope.internal.selection;

import dev.scope.internal.project.reactor.Upstream;

/** A module's claim on a changed path, which decides whose tests the path reaches. */
public record ModuleClaim(String module, Extent extent) {
    /** The rows of the reach table. */
    public enum Extent {
        /** The module and its dependents. */
        DEPENDENTS,
        /** Only the tests that refer to the changed class. */
        REFERRERS,
        /** The module, and consumers of its test jar. */
        TEST_JAR,
        /** The module alone. */
        ALONE
    }

    /** Whether the claim reaches all tests of the module with this upstream. */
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
