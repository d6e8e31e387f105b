package dev.scope.internal.change.git;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.ChangeSet;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.support.files.Digest;
import dev.scope.internal.support.text.Differences;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.treewalk.TreeWalk;

/** Digests and compares whole git trees by their object ids. */
public record GitTrees(Checkout checkout) {
    /** The prefix that marks the digest of a submodule or a symbolic link. */
    private static final String FOLDER = "/";

    private static final int DIGEST_LENGTH = 16;

    /**
     * Returns a digest of the files in a tree whose project paths match. Submodules and symbolic links are always
     * included, as a matching file could lie behind them.
     */
    public String digest(String tree, Predicate<String> paths) throws IOException {
        List<String> parts = new ArrayList<>();
        walk(tree, (path, file) -> {
            if (TreeDifference.isLinkOrSubmodule(file.getRawMode(0)) || paths.test(path)) {
                parts.add(file.getPathString() + " " + file.getRawMode(0) + " "
                        + file.getObjectId(0).name());
            }
        });
        return Digest.of(parts);
    }

    /** Returns the files in a tree by their project paths, each with a digest of its content and mode. */
    public Map<String, String> files(String tree) throws IOException {
        Map<String, String> files = new HashMap<>();
        walk(
                tree,
                (path, file) -> files.put(
                        path,
                        (TreeDifference.isLinkOrSubmodule(file.getRawMode(0)) ? FOLDER : "")
                                + file.getObjectId(0).abbreviate(DIGEST_LENGTH).name()
                                + (FileMode.EXECUTABLE_FILE.equals(file.getRawMode(0)) ? "x" : "")));
        return files;
    }

    /** Visits each file of a tree, with its project path. */
    private void walk(String tree, BiConsumer<String, TreeWalk> visitor) throws IOException {
        try (Repository repository = checkout.open();
                TreeWalk walk = new TreeWalk(repository)) {
            RepositoryRoots roots = RepositoryRoots.of(repository, checkout.root());
            walk.setRecursive(true);
            walk.addTree(ObjectId.fromString(tree));
            while (walk.next()) {
                visitor.accept(roots.projectPath(walk.getPathString()), walk);
            }
        } catch (CannotCompareException e) {
            throw new IOException(e.getMessage(), e);
        }
    }

    /** Returns what differs between the {@linkplain #files files} of an earlier commit and those of a tree. */
    public ChangeSet since(Base earlier, Map<String, String> then, String tree) throws IOException {
        Map<String, String> now = files(tree);
        Set<String> changed = new HashSet<>(Differences.of(then, now));
        Set<String> folders = changed.stream()
                .filter(path -> Stream.of(then, now)
                        .anyMatch(files -> files.getOrDefault(path, "").startsWith(FOLDER)))
                .collect(Collectors.toCollection(HashSet::new));
        LinkAliases.add(
                checkout.root(),
                now.keySet().stream()
                        .filter(path -> now.getOrDefault(path, "").startsWith(FOLDER))
                        .toList(),
                changed,
                folders);
        return new ChangeSet(earlier, List.copyOf(changed), folders);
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
                    .parallel()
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
