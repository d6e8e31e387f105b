package dev.scope.internal.change.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.ChangeSet;
import dev.scope.internal.change.Comparison;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.FileVersions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;

/** The first-parent commits of a checkout, read without checking any out. */
public final class History implements AutoCloseable {
    private final Repository repository;
    private final RepositoryRoots roots;

    /** A commit, compared with its first parent. */
    public record Commit(String id, String subject, Comparison comparison) {}

    /**
     * Commits, newest first.
     *
     * @param cutShort whether the history of a shallow clone ended before the requested number of commits
     */
    public record Commits(List<Commit> all, boolean cutShort) {}

    private History(Repository repository, Path root) throws IOException {
        this.repository = repository;
        this.roots = RepositoryRoots.of(repository, root);
    }

    public static History of(Checkout checkout) throws IOException {
        try {
            return new History(checkout.open(), checkout.root());
        } catch (CannotCompareException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /**
     * Returns up to {@code count} commits, from HEAD backwards. A commit without a parent has nothing to be compared
     * with, and is left out.
     */
    public Commits last(int count) throws IOException {
        List<Commit> commits = new ArrayList<>();
        try (RevWalk walk = new RevWalk(repository)) {
            RevCommit commit = walk.parseCommit(head());
            while (commits.size() < count && commit.getParentCount() > 0) {
                RevCommit parent = walk.parseCommit(commit.getParent(0));
                commits.add(new Commit(commit.name(), commit.getShortMessage(), compare(parent, commit)));
                commit = parent;
            }
            return new Commits(
                    commits,
                    commits.size() < count
                            && repository
                                    .getObjectDatabase()
                                    .getShallowCommits()
                                    .contains(commit));
        }
    }

    private ObjectId head() throws IOException {
        try {
            return Head.of(repository);
        } catch (CannotCompareException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    private Comparison compare(RevCommit parent, RevCommit commit) throws IOException {
        TreeDifference difference = TreeDifference.of(repository, parent, commit);
        return difference.paths().isEmpty()
                ? Fallback.unavailable("nothing differs from the base", "")
                : new ChangeSet(
                        new Base(parent.name(), parent.name()),
                        roots.projectPaths(difference.paths()),
                        Set.copyOf(roots.projectPaths(difference.folders())));
    }

    /** Returns the text of files before and after a commit. A file whose content the clone lacks is left out. */
    public Map<String, FileVersions> versions(Commit commit, Base base, Collection<String> paths) throws IOException {
        Map<String, FileVersions> versions = new HashMap<>();
        for (String path : paths) {
            try {
                versions.put(path, new FileVersions(text(base.commit(), path), text(commit.id(), path)));
            } catch (MissingObjectException e) {
                // The clone lacks this file's content, so the file is left out.
            }
        }
        return versions;
    }

    private Optional<String> text(String commit, String path) throws IOException {
        RevCommit parsed = repository.parseCommit(ObjectId.fromString(commit));
        try (TreeWalk file = TreeWalk.forPath(repository, roots.repositoryPath(path), parsed.getTree())) {
            return file == null
                    ? Optional.empty()
                    : Optional.of(
                            new String(repository.open(file.getObjectId(0)).getBytes(), UTF_8));
        }
    }

    /** Returns the project paths of all files that git tracks now. */
    public List<String> trackedPaths() throws IOException {
        return new GitIndex(repository, roots, roots.project()).paths();
    }

    /** Returns the name of the default branch, without its remote, or else that of the branch that is checked out. */
    public String defaultBranch() throws IOException {
        return DefaultBranch.of(repository).orElse(repository.getBranch()).replaceFirst("^origin/", "");
    }

    /** Returns the top folder of the repository, which may lie above the project. */
    public Path top() {
        return roots.repository();
    }

    @Override
    public void close() {
        repository.close();
    }
}
