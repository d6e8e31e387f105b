package dev.scope.internal.selection.dependency;

import java.util.List;

/**
 * Something that a test class needs from classes of the same execution.
 *
 * @param name what it is, such as "group login"
 * @param providers the classes that provide it, in order of name. There are none if the dependency is broken
 */
public record Prerequisite(Kind kind, String name, List<String> providers) {
    /** How a prerequisite is declared. */
    public enum Kind {
        /** The tests of a group. */
        GROUP,
        /** One test method, or the class that a factory makes or is made by. */
        EXACT,
        /** The test methods that match a pattern. */
        PATTERN,
        /** Set-up that each provider declares or inherits, so that any one of them is enough. */
        SET_UP
    }

    boolean needsAllProviders() {
        return kind != Kind.SET_UP;
    }
}
