package dev.scope.internal.selection.plan;

import dev.scope.internal.project.path.Globs;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The goals that the build would run in a module, and what they read beyond the module's inputs.
 *
 * @param roles the goals, in the order of the POM
 * @param checkFiles the files that its checks of source text name in their configuration
 * @param inspectorFiles the files that its other checks and its documentation name in their configuration
 */
public record ModuleGoals(Map<Goal, GoalRole> roles, Set<Trait> traits, Globs checkFiles, Globs inspectorFiles) {
    /** What a module's goals need beyond the main artifacts of its dependencies. */
    public enum Trait {
        /**
         * A goal works on the modules beneath this one, and Maven may resolve the dependencies of all modules for it.
         */
        AGGREGATES,
        /** A goal may read any file or artifact of the project, as an assembly's descriptor can. */
        READS_ANY_MODULE,
        /** A goal may take more from a module than its main artifact, such as its source jar. */
        TAKES_ATTACHMENTS,
        /** An unknown goal may need the module's compiled tests. */
        NEEDS_OWN_TESTS,
        /** Maven resolves the module's dependencies for one of its checks of source text. */
        CHECKS_NEED_DEPENDENCIES,
        /** Another of its goals may make a file that its checks of source text need. */
        CHECKS_NEED_OTHER_GOALS,
        /** It binds a plugin of the reactor, which Maven loads even if all goals are then dropped. */
        LOADS_A_MODULE,
        /** Its tests may include classes without a source in the reactor. */
        TESTS_WITHOUT_SOURCES
    }

    public boolean has(GoalRole role) {
        return roles.containsValue(role);
    }

    boolean has(Trait trait) {
        return traits.contains(trait);
    }

    boolean checksText() {
        return has(GoalRole.SOURCE_CHECK) || has(GoalRole.PRUNABLE);
    }

    /** Returns the check files that may hold rules. A pattern for all Java files in a folder only chooses the files. */
    Globs possibleRules() {
        return new Globs(checkFiles.all().stream()
                .filter(glob -> !glob.pattern().endsWith("/**/*.java/**"))
                .toList());
    }

    List<Goal> withRoles(Set<GoalRole> wanted) {
        return roles.keySet().stream()
                .filter(goal -> wanted.contains(roles.get(goal)))
                .toList();
    }
}
