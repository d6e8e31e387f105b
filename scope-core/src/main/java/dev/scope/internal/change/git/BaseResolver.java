package dev.scope.internal.change.git;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.BaseSource;
import dev.scope.internal.change.ChangeRequest;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.LocalBase;
import dev.scope.internal.change.Revision;
import java.io.IOException;
import java.util.List;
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

/** Resolves a typed revision, or a CI system's change request, to the base commit. */
final class BaseResolver {
    private static final Pattern MERGE_BASE = Pattern.compile("(.+?)\\.\\.\\.(HEAD)?");
    private static final String DEEPEN =
            "Fetch more history: git fetch --unshallow (or --deepen=100), or clone with a greater depth.";

    private final Repository repository;

    private final RevCommit head;

    BaseResolver(Repository repository, RevCommit head) {
        this.repository = repository;
        this.head = head;
    }

    Base resolve(BaseSource baseSource) throws IOException, CannotCompareException {
        if (baseSource instanceof Revision revision) {
            return new Base(revision.text(), resolve(revision.text()).name());
        } else if (baseSource instanceof ChangeRequest request) {
            return new Base("base of the " + request.name(), resolve(request).name());
        } else if (baseSource instanceof LocalBase local) {
            return resolve(local.named().isPresent() ? local.named().get() : mergeBaseWithTheDefaultBranch());
        }
        throw new CannotCompareException((Fallback) baseSource);
    }

    private BaseSource mergeBaseWithTheDefaultBranch() throws IOException {
        return DefaultBranch.of(repository)
                .<BaseSource>map(branch -> new Revision(branch + "..."))
                .orElse(Fallback.unavailable(
                        "Scope cannot tell which branch is the default one",
                        "Run git remote set-head origin --auto, or name it: -Dscope.changedSince=release..."));
    }

    private RevCommit resolve(ChangeRequest request) throws IOException, CannotCompareException {
        String missing =
                "the base of the " + request.name() + " is not in this " + (isShallow() ? "shallow clone" : "clone");
        // HEAD is parsed afresh, because at the edge of a shallow clone JGit hides a commit's parents.
        RevCommit[] parents = RevCommit.parse(head.getRawBuffer()).getParents();
        boolean mergesRequest = parents.length == 2 && parents[1].name().equals(request.head());
        CannotCompareException noneFound = new CannotCompareException(
                missing, mergesRequest ? request.toFetchParents() : request.toFetchHistory());
        for (String revision : mergesRequest ? List.of(parents[0].name()) : request.bases()) {
            try {
                return resolve(revision);
            } catch (CannotCompareException e) {
                noneFound.addSuppressed(e);
            }
        }
        throw noneFound;
    }

    private RevCommit resolve(String revision) throws IOException, CannotCompareException {
        Matcher mergeBase = MERGE_BASE.matcher(revision);
        return mergeBase.matches() ? mergeBase(mergeBase.group(1)) : commit(revision);
    }

    private RevCommit mergeBase(String branch) throws IOException, CannotCompareException {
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
                ? new CannotCompareException(
                        "this shallow clone holds no merge base of " + branch + " and HEAD", DEEPEN)
                : new CannotCompareException(
                        branch + " and HEAD share no history", "Name a base that HEAD branched from.");
    }

    private RevCommit commit(String revision) throws IOException, CannotCompareException {
        try {
            ObjectId id = repository.resolve(revision);
            if (id == null) {
                throw missing(revision);
            }
            return repository.parseCommit(id);
        } catch (MissingObjectException e) {
            throw missing(revision);
        } catch (AmbiguousObjectException e) {
            throw new CannotCompareException("the base " + revision + " is ambiguous", "Give the full commit id.");
        } catch (RevisionSyntaxException | IncorrectObjectTypeException e) {
            throw new CannotCompareException(
                    "the base " + revision + " does not name a commit",
                    "Give a commit id, a branch, a tag, or a branch followed by three dots for the merge base.");
        }
    }

    private CannotCompareException missing(String revision) throws IOException {
        if (!isShallow()) {
            return new CannotCompareException(
                    "the base " + revision + " is not in this repository",
                    "Check its spelling, or fetch it first. A branch that was never checked out is origin/<name>.");
        }
        return new CannotCompareException(
                "the base " + revision + " is not in this shallow clone",
                ObjectId.isId(revision) ? "Fetch it first: git fetch --depth=1 origin " + revision : DEEPEN);
    }

    private boolean isShallow() throws IOException {
        return !repository.getObjectDatabase().getShallowCommits().isEmpty();
    }
}
