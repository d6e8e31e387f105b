package dev.scope.internal.selection;

import java.util.stream.Stream;

/** What a changed path is to the build. */
public enum PathType {
    POM("POM"),
    TEST_CLASS("test class"),
    /** A source in a test tree that is more than a test class, such as a helper. {@link ChangedPath#what} says why. */
    TEST_SUPPORT("test helper"),
    GROUP_INPUT("group input"),
    BASELINE_INPUT("baseline input"),
    LINK_OR_SUBMODULE("submodule or symbolic link"),
    MAIN_CODE("main code"),
    NAMED_IN_A_POM("named in a POM"),
    TEST_RESOURCE("test resource"),
    IN_INACTIVE_MODULE("in a module of an inactive profile"),
    UNKNOWN("unknown path");

    private final String description;

    PathType(String description) {
        this.description = description;
    }

    /** Recovers the type from {@code decision.json}, which stores only its description. */
    public static PathType describedAs(String stored) {
        return Stream.of(values())
                .filter(type -> type.description.equals(stored))
                .findFirst()
                .orElse(TEST_SUPPORT);
    }

    String description() {
        return description;
    }

    /** Returns the words for a path that is stored with this description. To a reader, "baseline" would say nothing. */
    public String forReaders(String stored) {
        return this == BASELINE_INPUT ? "known file" : stored;
    }
}
