package dev.scope.internal.change.git;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.support.files.Digest;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;

/** Digests and compares whole git trees by their object ids. */
public record GitTrees(Checkout checkout) {
    /**
     * Returns a digest of the files in a tree whose project paths match. Submodules and symbolic links are always
     * included, as a matching file could lie behind them.
     */
    public String digest(String tree, Predicate<String> paths) throws IOException {
        try (Repository repository = checkout.open();
                TreeWalk walk = new TreeWalk(repository)) {
            RepositoryRoots roots = RepositoryRoots.of(repository, checkout.root());
            walk.setRecursive(true);
            walk.addTree(ObjectId.fromString(tree));
            List<String> parts = new ArrayList<>();
            while (walk.next()) {
                if (TreeDifference.isLinkOrSubmodule(walk.getRawMode(0))
                        || paths.test(roots.projectPath(walk.getPathString()))) {
                    parts.add(walk.getPathString() + " " + walk.getRawMode(0) + " "
                            + walk.getObjectId(0).name());
                }
            }
            return Digest.of(parts);
        } catch (CannotCompareException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /**
     * Returns the project paths that differ between two trees, or an empty list if the repository lacks either tree.
     */
    public List<String> differences(String one, String other) {
        try (Repository repository = checkout.open()) {
            return TreeDifference.ofTrees(repository, ObjectId.fromString(one), ObjectId.fromString(other))
                    .paths()
                    .stream()
                    .map(RepositoryRoots.of(repository, checkout.root())::projectPath)
                    .sorted()
                    .toList();
        } catch (CannotCompareException | IOException | IllegalArgumentException e) {
            return List.of();
        }
    }

    /**
     * Returns whether HEAD and the tracked files are still in the given state. It inspects the checkout again only if a
     * tracked file is missing, or was written at or after {@code sinceMillis}.
     */
    public boolean isUnchanged(CheckoutState state, long sinceMillis) {
        try (Repository repository = checkout.open()) {
            DirCache index = repository.readDirCache();
            boolean untouched = IntStream.range(0, index.getEntryCount())
                    .mapToObj(index::getEntry)
                    .filter(entry -> !entry.isSkipWorkTree() && !TreeDifference.isLinkOrSubmodule(entry.getRawMode()))
                    .mapToLong(entry -> new File(repository.getWorkTree(), entry.getPathString()).lastModified())
                    .allMatch(written -> written > 0 && written < sinceMillis);
            return untouched
                    ? ObjectId.fromString(state.commit()).equals(Head.of(repository))
                    : checkout.inspect(Fallback.noBase(), false).state().equals(Optional.of(state));
        } catch (CannotCompareException | IOException | RuntimeException e) {
            return false;
        }
    }
}
