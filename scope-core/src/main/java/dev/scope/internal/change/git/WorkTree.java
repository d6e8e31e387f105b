package dev.scope.internal.change.git;

import dev.scope.internal.support.files.Digest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.IndexDiff;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.submodule.SubmoduleWalk;
import org.eclipse.jgit.submodule.SubmoduleWalk.IgnoreSubmoduleMode;

/**
 * The state of the files on disk, by repository path.
 *
 * @param uncommitted tracked and untracked changes against HEAD
 * @param certain false if JGit found those changes and the git program could not confirm them
 * @param unwatched files that git was told not to check, so that an edit would not show
 * @param links tracked symbolic links
 */
record WorkTree(Set<String> uncommitted, boolean certain, Set<String> unwatched, Set<String> links) {
    private static final int LARGE_BYTES = 1 << 20;
    /** From this many files on, the git program is asked first, as it checks them several times as fast as JGit. */
    static final int MANY_FILES = 1_000;

    static WorkTree read(Repository repository, ObjectId head) throws IOException {
        Set<String> unwatched = new TreeSet<>();
        Set<String> links = new HashSet<>();
        Path top = repository.getWorkTree().toPath();
        DirCache index = repository.readDirCache();
        for (int i = 0; i < index.getEntryCount(); i++) {
            DirCacheEntry entry = index.getEntry(i);
            if (entry.isAssumeValid() || (entry.isSkipWorkTree() && exists(top, entry))) {
                unwatched.add(entry.getPathString());
            }
            if (FileMode.SYMLINK.equals(entry.getRawMode())) {
                links.add(entry.getPathString());
            }
        }
        Optional<Set<String>> byGit =
                index.getEntryCount() >= MANY_FILES ? GitStatus.uncommitted(top) : Optional.empty();
        if (byGit.isPresent()) {
            return new WorkTree(byGit.get(), true, unwatched, links);
        }
        Set<String> suspected;
        try {
            suspected = uncommitted(repository, head);
        } catch (InvalidPathException unnamable) {
            return new WorkTree(GitStatus.uncommitted(top).orElseThrow(() -> unnamable), true, unwatched, links);
        }
        // JGit finds changes where there are none, as it lacks ident, working-tree-encoding and includeIf.
        Optional<Set<String>> confirmed = suspected.isEmpty() ? Optional.of(suspected) : GitStatus.uncommitted(top);
        return new WorkTree(confirmed.orElse(suspected), confirmed.isPresent(), unwatched, links);
    }

    /**
     * Returns a digest of the uncommitted and unwatched files, or the empty string if there are none. A file of 1 MiB
     * or more contributes only its path and size.
     */
    String digest(Path top) throws IOException {
        Set<String> paths = new TreeSet<>(uncommitted);
        paths.addAll(unwatched);
        List<String> parts = new ArrayList<>();
        for (String path : paths) {
            Path file = top.resolve(path);
            long size = Files.isRegularFile(file) ? Files.size(file) : -1;
            parts.add(path + " " + size + " " + (size > 0 && size < LARGE_BYTES ? Digest.ofFile(file) : ""));
            if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) {
                parts.add(stateOfSubmodule(top, path));
            }
        }
        return parts.isEmpty() ? "" : Digest.of(parts);
    }

    /** Returns a submodule's commit and the digest of its files, or the empty string for any other folder. */
    private static String stateOfSubmodule(Path top, String path) throws IOException {
        try (Repository submodule = SubmoduleWalk.getSubmoduleRepository(top.toFile(), path)) {
            ObjectId head = submodule == null ? null : submodule.resolve(Constants.HEAD);
            return head == null ? "" : head.name() + read(submodule, head).digest(top.resolve(path));
        }
    }

    private static boolean exists(Path top, DirCacheEntry entry) {
        return Files.exists(top.resolve(entry.getPathString()), LinkOption.NOFOLLOW_LINKS);
    }

    private static Set<String> uncommitted(Repository repository, ObjectId head) throws IOException {
        IndexDiff status = new IndexDiff(repository, head, new ChangeTimeIterator(repository));
        status.setWorkingTreeItFactory(ChangeTimeIterator::new);
        status.setIgnoreSubmoduleMode(IgnoreSubmoduleMode.NONE);
        status.diff();
        Set<String> paths = new TreeSet<>(status.getAdded());
        paths.addAll(status.getChanged());
        paths.addAll(status.getRemoved());
        paths.addAll(status.getMissing());
        paths.addAll(status.getModified());
        paths.addAll(status.getUntracked());
        paths.addAll(status.getConflicting());
        return paths;
    }
}
