package dev.scope.internal.change.git;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.TreeFilter;

/**
 * The repository paths that differ between two commits. Only ids are compared, so a blobless clone is enough and a
 * rename is two changes.
 *
 * @param folders the differing paths that are or were submodules or symbolic links
 */
record TreeDifference(Set<String> paths, Set<String> folders) {
    static TreeDifference of(Repository repository, RevCommit base, RevCommit head) throws IOException {
        return ofTrees(repository, base.getTree(), head.getTree());
    }

    static TreeDifference ofTrees(Repository repository, ObjectId before, ObjectId after) throws IOException {
        Set<String> paths = new HashSet<>();
        Set<String> folders = new HashSet<>();
        try (TreeWalk walk = new TreeWalk(repository)) {
            walk.setRecursive(true);
            walk.setFilter(TreeFilter.ANY_DIFF);
            walk.addTree(before);
            walk.addTree(after);
            while (walk.next()) {
                paths.add(walk.getPathString());
                if (isLinkOrSubmodule(walk.getRawMode(0)) || isLinkOrSubmodule(walk.getRawMode(1))) {
                    folders.add(walk.getPathString());
                }
            }
        }
        return new TreeDifference(paths, folders);
    }

    static boolean isLinkOrSubmodule(int mode) {
        return FileMode.GITLINK.equals(mode) || FileMode.SYMLINK.equals(mode);
    }
}
