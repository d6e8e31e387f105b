package dev.scope.internal.footprint;

import java.util.Map;
import java.util.regex.Pattern;

/**
 * What an execution runs with, apart from the project's code.
 *
 * @param settings what every class depends on, by the names that messages use
 * @param properties the system properties that Maven gives the tests
 */
public record SetUp(Map<String, String> settings, Map<String, String> variables, Map<String, String> properties) {
    private static final Pattern GLOBAL =
            Pattern.compile("(java|javax|jdk|sun|com\\.sun|user|file|native|https?|junit)\\..*");

    /** Whether the property steers the JDK or JUnit, and so counts for every class. */
    static boolean isGlobal(String property) {
        return GLOBAL.matcher(property).matches();
    }
}
