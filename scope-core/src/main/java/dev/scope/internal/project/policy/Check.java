package dev.scope.internal.project.policy;

import dev.scope.internal.project.path.Globs;

/**
 * Something besides tests that the gate requires: a Maven goal, or else a command.
 *
 * @param perCommit whether the check's evidence is valid for one commit only, and not for others with the same tree
 * @param inputs all the files that the check reads; empty for the whole tree
 */
public record Check(String name, String goal, String command, boolean perCommit, Globs inputs) {
    public boolean isCommand() {
        return !command.isEmpty();
    }
}
