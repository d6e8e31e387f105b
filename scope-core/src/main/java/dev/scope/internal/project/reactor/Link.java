package dev.scope.internal.project.reactor;

/** A module's dependency on another module of the reactor. */
public record Link(String module, Kind kind) {
    /** What the depending module takes from the other. */
    public enum Kind {
        /** The depending module is the other's child, or is aggregated by it. */
        PARENT,
        /** The depending module uses the other's main output as a consumer, or its POM as a BOM. */
        MAIN,
        /** A plugin of the depending module is the other, depends on it, or names it in its configuration. */
        PLUGIN,
        /** The depending module also has the other's test code on the class path of its tests. */
        TEST_JAR,
        /** The depending module also uses the other's test code, in a way that can affect its own main output. */
        BUILT_FROM_TESTS
    }
}
