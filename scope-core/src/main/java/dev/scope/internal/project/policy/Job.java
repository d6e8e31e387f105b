package dev.scope.internal.project.policy;

import dev.scope.internal.project.path.Globs;

/** A specialised CI job, and the paths that cannot affect it. */
public record Job(String name, Globs ignored) {
    /** Returns the name of a job's variable in a dotenv file, which allows only letters, digits and underscores. */
    public static String variable(String name) {
        return name.replaceAll("[.-]", "_");
    }
}
