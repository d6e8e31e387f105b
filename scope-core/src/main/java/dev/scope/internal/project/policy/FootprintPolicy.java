package dev.scope.internal.project.policy;

import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.path.ProjectPaths;
import java.util.Set;

/**
 * What the policy says about footprints.
 *
 * @param inferred whether footprints may decide verdicts
 * @param hermeticTests the test classes whose processes and servers depend on nothing that Scope cannot see
 * @param volatileInputs files whose content is ignored
 */
public record FootprintPolicy(boolean inferred, Globs hermeticTests, Globs volatileInputs) {
    static final FootprintPolicy DEFAULT = new FootprintPolicy(true, Globs.NONE, Globs.NONE);

    private static final Set<String> ALWAYS_VOLATILE = Set.of("git.properties", "build-info.properties");

    public boolean isVolatile(String path) {
        return ALWAYS_VOLATILE.contains(ProjectPaths.fileName(path)) || volatileInputs.match(path);
    }
}
