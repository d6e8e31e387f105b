package dev.scope.internal.project.reactor;

/** A module's dependency on another module of the reactor. */
public record Link(String module, Kind kind) {
    /** What the depending module takes from the other. */
    public enum Kind {
        /** Its POM or main output: as a consumer, a child, a BOM importer or the user of a plugin. */
        MAIN,
        /** Also its test code, on the class path of the depending module's tests. */
        TEST_JAR,
        /** Also its test code, in a way that can affect the depending module's main output. */
        BUILT_FROM_TESTS
    }
}
