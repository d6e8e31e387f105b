package dev.scope.internal.policy;

import dev.scope.internal.path.Globs;
import dev.scope.internal.path.ProjectPaths;
import java.util.Set;

/**
 * What the policy says about footprints.
 *
 * @param inferred whether they decide
 * @param hermeticTests classes whose processes and servers hide no input
 * @param volatileInputs files whose content is ignored
 */
public record Footprinting(boolean inferred, Globs hermeticTests, Globs volatileInputs) {
    static final Footprinting DEFAULT = new Footprinting(true, Globs.NONE, Globs.NONE);

    private static final Set<String> ALWAYS_VOLATILE = Set.of("git.properties", "build-info.properties");

    public boolean isVolatile(String path) {
        return ALWAYS_VOLATILE.contains(ProjectPaths.fileName(path)) || volatileInputs.match(path);
    }
}
