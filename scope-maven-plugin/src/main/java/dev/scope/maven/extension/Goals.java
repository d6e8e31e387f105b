package dev.scope.maven.extension;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;

/** The goals and phases that a session was started with. */
final class Goals {
    private static final String PREFIX = "scope:";
    private static final String PLUGIN = "dev.scope:scope-maven-plugin:";
    private static final Pattern TESTING_PHASE =
            Pattern.compile("test|prepare-package|package|(pre-|post-)?integration-test|verify|install|deploy");

    private Goals() {}

    /** Makes {@code scope:explain} mean this very version, with no plugin group in the user's settings. */
    static void expandPrefix(MavenSession session) {
        List<String> goals = new ArrayList<>(session.getGoals());
        goals.replaceAll(goal ->
                goal.matches(PREFIX + "[^:]+") ? PLUGIN + version() + ":" + goal.substring(PREFIX.length()) : goal);
        session.getRequest().setGoals(goals);
    }

    static boolean areOnlyScopes(MavenSession session) {
        return !session.getGoals().isEmpty()
                && session.getGoals().stream().allMatch(goal -> goal.startsWith(PREFIX) || goal.startsWith(PLUGIN));
    }

    static boolean includeTests(MavenSession session) {
        return session.getGoals().stream().anyMatch(TESTING_PHASE.asMatchPredicate());
    }

    /** False if the goals are all phases before integration-test. */
    static boolean mayRunFailsafe(MavenSession session) {
        return session.getGoals().isEmpty()
                || !session.getGoals().stream().allMatch(goal -> goal.matches("clean|compile|test|package"));
    }

    private static String version() {
        try (InputStream in =
                Goals.class.getResourceAsStream("/META-INF/maven/dev.scope/scope-maven-plugin/pom.properties")) {
            Properties pom = new Properties();
            pom.load(in);
            return pom.getProperty("version", "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
