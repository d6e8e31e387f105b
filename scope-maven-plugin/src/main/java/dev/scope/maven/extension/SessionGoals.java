package dev.scope.maven.extension;

import dev.scope.maven.project.settings.ScopeJar;
import dev.scope.maven.project.settings.ScopeVersion;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.maven.execution.MavenSession;

/** The goals and phases that a session was started with. */
final class SessionGoals {
    private static final String PREFIX = "scope:";
    private static final String PLUGIN = ScopeJar.PLUGIN_KEY + ":";
    private static final Pattern TESTING_PHASE =
            Pattern.compile("test|prepare-package|package|(pre-|post-)?integration-test|verify|install|deploy");

    private SessionGoals() {}

    /** Makes {@code scope:explain} mean this very version, with no plugin group in the user's settings. */
    static void expandPrefix(MavenSession session) {
        List<String> goals = new ArrayList<>(session.getGoals());
        goals.replaceAll(goal -> goal.matches(PREFIX + "[^:]+")
                ? PLUGIN + ScopeVersion.get() + ":" + goal.substring(PREFIX.length())
                : goal);
        session.getRequest().setGoals(goals);
    }

    /**
     * Returns whether the session runs only Scope's own goals. {@code scope:check} does not count as one, as a policy
     * may require evidence of it.
     */
    static boolean areAllScopeGoals(MavenSession session) {
        return !session.getGoals().isEmpty()
                && session.getGoals().stream()
                        .allMatch(goal ->
                                (goal.startsWith(PREFIX) || goal.startsWith(PLUGIN)) && !goal.endsWith(":check"));
    }

    /** Returns whether Maven may have to resolve Scope as a plugin, for a goal on the command line or in a POM. */
    static boolean mayNeedThePlugin(MavenSession session) {
        return session.getGoals().stream().anyMatch(goal -> goal.startsWith(PLUGIN) || goal.contains("site"))
                || session.getProjects().stream().anyMatch(project -> project.getPlugin(ScopeJar.PLUGIN_KEY) != null);
    }

    static boolean includeTests(MavenSession session) {
        return session.getGoals().stream().anyMatch(TESTING_PHASE.asMatchPredicate());
    }

    /**
     * Returns whether the session may run tests: through a phase, a default goal, or a test plugin that is called by
     * name.
     */
    static boolean mayTest(MavenSession session) {
        return includeTests(session)
                || session.getGoals().isEmpty()
                || session.getGoals().stream().anyMatch(goal -> goal.matches(".*(surefire|failsafe).*"));
    }

    /**
     * Returns whether Failsafe may run, which is assumed unless each goal is {@code clean}, {@code compile},
     * {@code test} or {@code package}.
     */
    static boolean mayRunFailsafe(MavenSession session) {
        return session.getGoals().isEmpty()
                || !session.getGoals().stream().allMatch(goal -> goal.matches("clean|compile|test|package"));
    }
}
