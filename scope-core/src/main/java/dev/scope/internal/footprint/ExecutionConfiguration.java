package dev.scope.internal.footprint;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * What an execution runs with, apart from the project's code.
 *
 * @param settings what every class depends on, by the names that messages use
 * @param shown the values of those settings that a message may show, as they hold no secret
 * @param libraries the libraries, in the order of the class path
 * @param properties the system properties that Maven gives the tests
 * @param configured the names of the properties that the POM sets for the tests
 */
public record ExecutionConfiguration(
        Map<String, String> settings,
        Map<String, String> shown,
        List<Library> libraries,
        Map<String, String> variables,
        Map<String, String> properties,
        Set<String> configured) {
    private static final Pattern GLOBAL =
            Pattern.compile("(java|javax|jdk|sun|com\\.sun|user|file|native|https?|junit)\\..*");

    /** Matches the properties that steer Maven or identify the build. */
    private static final Pattern OF_THE_BUILD = Pattern.compile(
            "revision|sha1|changelist|buildNumber|scmBranch|timestamp|(it\\.)?test|failIfNo.*|.*\\.skip|skip[A-Z].*"
                    + "|session\\.\\w+Directory|(git|gpg|sonar|jacoco|scope|maven|style|jansi|aether|org\\.slf4j"
                    + "|surefire|failsafe)\\..*");

    /**
     * Returns whether the property counts for a class that lists all properties. Any other property counts only for a
     * class that asks for it by name.
     */
    boolean isListed(String property) {
        return configured.contains(property) || !OF_THE_BUILD.matcher(property).matches();
    }

    /** Returns whether the property steers the JDK or JUnit, and so counts for every class. */
    static boolean isGlobal(String property) {
        return GLOBAL.matcher(property).matches();
    }
}
