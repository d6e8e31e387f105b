package dev.scope.internal.project.policy;

import dev.scope.internal.project.path.Globs;

/**
 * Something besides tests that the gate requires: a Maven goal, or else a command.
 *
 * @param perCommit whether its evidence ends with the commit, and not just with the tree
 * @param inputs all that it reads; empty for the whole tree
 */
public record Check(String name, String goal, String command, boolean perCommit, Globs inputs) {
    public boolean isCommand() {
        return !command.isEmpty();
    }
}
