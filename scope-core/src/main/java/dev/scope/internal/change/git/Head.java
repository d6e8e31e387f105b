package dev.scope.internal.change.git;

import java.io.IOException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;

/** Finds the commit that is checked out. */
final class Head {
    private Head() {}

    static ObjectId of(Repository repository) throws IOException, CannotCompareException {
        // For such a worktree, JGit would answer with the HEAD of the main one.
        if ("reftable".equalsIgnoreCase(repository.getConfig().getString("extensions", null, "refStorage"))
                && !repository.getDirectory().equals(repository.getCommonDirectory())) {
            throw new CannotCompareException(
                    "Scope cannot read a linked worktree of a repository in the reftable format",
                    "Build in the main worktree, or in a clone of its own.");
        }
        ObjectId id = repository.resolve(Constants.HEAD);
        if (id == null) {
            throw new CannotCompareException("HEAD names no commit", "Commit the project first.");
        }
        return id;
    }
}
