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
        /** Named in plugin configuration. */
        CONFIGURED,
        /** Anything else in the test tree. */
        TEST
    }
}
