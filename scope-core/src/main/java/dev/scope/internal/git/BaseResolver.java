package dev.scope.internal.git;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevCommit;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.revwalk.filter.RevFilter;

/** Turns the revision that the user typed into a commit. */
final class BaseResolver {
    private static final Pattern MERGE_BASE = Pattern.compile("(.+?)\\.\\.\\.(HEAD)?");
    private static final String DEEPEN =
            "Fetch more history: git fetch --unshallow (or --deepen=100), or clone with a greater depth.";

    private final Repository repository;

    BaseResolver(Repository repository) {
        this.repository = repository;
    }

    RevCommit resolve(String revision, RevCommit head) throws IOException, CannotCompare {
        Matcher mergeBase = MERGE_BASE.matcher(revision);
        return mergeBase.matches() ? mergeBase(mergeBase.group(1), head) : commit(revision);
    }

    private RevCommit mergeBase(String branch, RevCommit head) throws IOException, CannotCompare {
        try (RevWalk walk = new RevWalk(repository)) {
            walk.setRevFilter(RevFilter.MERGE_BASE);
            walk.markStart(walk.parseCommit(commit(branch)));
            walk.markStart(walk.parseCommit(head));
            RevCommit common = walk.next();
            if (common != null) {
                return common;
            }
        }
        throw isShallow()
                ? new CannotCompare("this shallow clone holds no merge base of " + branch + " and HEAD", DEEPEN)
                : new CannotCompare(branch + " and HEAD share no history", "Name a base that HEAD branched from.");
    }

    private RevCommit commit(String revision) throws IOException, CannotCompare {
        try {
            ObjectId id = repository.resolve(revision);
            if (id == null) {
                throw missing(revision);
            }
            return repository.parseCommit(id);
        } catch (MissingObjectException e) {
            throw missing(revision);
        } catch (AmbiguousObjectException e) {
            throw new CannotCompare("the base " + revision + " is ambiguous", "Give the full commit id.");
        } catch (RevisionSyntaxException | IncorrectObjectTypeException e) {
            throw new CannotCompare(
                    "the base " + revision + " does not name a commit",
                    "Give a commit id, a branch, a tag, or a branch followed by three dots for the merge base.");
        }
    }

    private CannotCompare missing(String revision) throws IOException {
        if (!isShallow()) {
            return new CannotCompare(
                    "the base " + revision + " is not in this repository",
                    "Check its spelling, or fetch it first. A branch that was never checked out is origin/<name>.");
        }
        return new CannotCompare(
                "the base " + revision + " is not in this shallow clone",
                ObjectId.isId(revision) ? "Fetch it first: git fetch --depth=1 origin " + revision : DEEPEN);
    }

    private boolean isShallow() throws IOException {
        return !repository.getObjectDatabase().getShallowCommits().isEmpty();
    }
}
