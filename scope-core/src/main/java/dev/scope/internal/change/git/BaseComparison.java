package dev.scope.internal.change.git;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.BaseSource;
import dev.scope.internal.change.ChangeSet;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.LocalBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.treewalk.TreeWalk;

/** One comparison of an open repository with a base. */
final class BaseComparison {
    private final Repository repository;
    private final Path top;
    private final RepositoryRoots roots;
    private final RevCommit head;
    private final WorkTree workTree;
    private final Set<String> changed = new HashSet<>();
    private final Set<String> folders = new HashSet<>();

    BaseComparison(Repository repository, Path root) throws IOException, CannotCompareException {
        this.repository = repository;
        this.roots = RepositoryRoots.of(repository, root);
        this.top = roots.repository();
        this.head = head();
        this.workTree = WorkTree.read(repository, head);
    }

    CheckoutState state() throws IOException {
        return new CheckoutState(head.name(), head.getTree().name(), workTree.digest(top));
    }

    ChangeSet compare(BaseSource baseSource, boolean countUncommitted) throws IOException, CannotCompareException {
        Base base = new BaseResolver(repository, head).resolve(baseSource);
        TreeDifference committed =
                TreeDifference.of(repository, repository.parseCommit(ObjectId.fromString(base.commit())), head);
        changed.addAll(committed.paths());
        folders.addAll(committed.folders());
        if (countUncommitted) {
            addUncommitted(workTree.uncommitted());
            addUncommitted(workTree.unwatched());
        } else {
            requireClean();
        }
        if (changed.isEmpty() && !(baseSource instanceof LocalBase)) {
            throw new CannotCompareException(Fallback.unavailable(
                    "nothing differs from the base " + base.describe(),
                    "Check that the base is the commit before your changes."));
        }
        // This throws if Java cannot name a changed file in the current locale.
        changed.forEach(top.getFileSystem()::getPath);
        LinkAliases.add(top, workTree.links(), changed, folders);
        return new ChangeSet(base, roots.projectPaths(changed), Set.copyOf(roots.projectPaths(folders)));
    }

    private RevCommit head() throws IOException, CannotCompareException {
        RevCommit commit = repository.parseCommit(Head.of(repository));
        // Git sees no change in a project that it ignores.
        if (!roots.project().equals(top)) {
            try (TreeWalk folder = TreeWalk.forPath(repository, roots.repositoryPath(""), commit.getTree())) {
                if (folder == null || !folder.isSubtree()) {
                    throw new CannotCompareException(
                            "the git repository around the project does not track it", "Commit it.");
                }
            }
        }
        return commit;
    }

    private void addUncommitted(Set<String> paths) {
        changed.addAll(paths);
        paths.stream().filter(path -> Files.isDirectory(top.resolve(path))).forEach(folders::add);
    }

    private void requireClean() throws CannotCompareException {
        if (!workTree.uncommitted().isEmpty()) {
            throw new CannotCompareException(new Fallback(
                    true,
                    "the checkout has uncommitted changes",
                    "Commit them, add them to .gitignore, or count them in with -Dscope.uncommitted."
                            + (workTree.certain()
                                    ? ""
                                    : " If git status lists none, let Maven run git: Scope then asks it."),
                    roots.projectPaths(workTree.uncommitted())));
        }
        if (!workTree.unwatched().isEmpty()) {
            throw new CannotCompareException(new Fallback(
                    true,
                    "git cannot show that the checkout is clean, as some files are marked assume-unchanged or"
                            + " skip-worktree",
                    "Clear the marks with git update-index, or count the files in with -Dscope.uncommitted.",
                    roots.projectPaths(workTree.unwatched())));
        }
    }
}
