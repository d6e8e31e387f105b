package dev.scope.internal.change.git;

import dev.scope.internal.project.path.ProjectPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Optional;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.Repository;

/** The size and the modification time that git noted for each tracked file. Threads can share it. */
public final class GitIndex {
    private final Path root;
    private final RepositoryRoots roots;
    private final DirCache entries;

    private GitIndex(Path root, Repository repository) throws IOException {
        this.root = root;
        this.roots = RepositoryRoots.of(repository, root);
        this.entries = repository.readDirCache();
    }

    /** Reads the index of a project's repository, or returns empty if there is no readable one. */
    public static Optional<GitIndex> of(Path root) {
        try (Repository repository = new Checkout(root).open()) {
            return Optional.of(new GitIndex(root, repository));
        } catch (CannotCompareException | IOException | RuntimeException e) {
            return Optional.empty();
        }
    }

    /** Returns whether git tracks a file, and the file has the size and the time that git noted. */
    public boolean matches(Path file, BasicFileAttributes attributes) {
        DirCacheEntry entry = entries.getEntry(roots.repositoryPath(ProjectPaths.of(root, file)));
        return entry != null
                && entry.getLength() == attributes.size()
                && entry.getLastModifiedInstant().toEpochMilli()
                        == attributes.lastModifiedTime().toMillis();
    }
}
