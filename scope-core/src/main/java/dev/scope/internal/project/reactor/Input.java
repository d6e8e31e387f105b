package dev.scope.internal.project.reactor;

import dev.scope.internal.project.path.Glob;

/** Paths that a module is built from. */
public record Input(Glob glob, Role role) {
    /** What the paths are to the module. */
    public enum Role {
        POM,
        /** A declared root of main sources or resources. */
        MAIN,
        TEST_SOURCE,
        /** A path that is named in a plugin's configuration, or that holds a dependency. */
        CONFIGURED,
        /** A path in the test tree that is not in a root of test sources, such as a test resource. */
        TEST
    }
}
