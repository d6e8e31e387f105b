package dev.scope.internal.change.git;

import dev.scope.internal.project.path.ProjectPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.Repository;

/** The files that git tracks, with the size and the times that it noted for each. Threads can share it. */
public final class GitIndex {
    private final Path root;
    private final RepositoryRoots roots;
    private final DirCache entries;

    GitIndex(Repository repository, RepositoryRoots roots, Path root) throws IOException {
        this.root = root;
        this.roots = roots;
        this.entries = repository.readDirCache();
    }

    /** Reads the index of a project's repository, or returns empty if there is no readable one. */
    public static Optional<GitIndex> of(Path root) {
        try (Repository repository = new Checkout(root).open()) {
            return Optional.of(new GitIndex(repository, RepositoryRoots.of(repository, root), root));
        } catch (CannotCompareException | IOException | RuntimeException e) {
            return Optional.empty();
        }
    }

    /** Returns the project paths of all tracked files. */
    public List<String> paths() {
        return IntStream.range(0, entries.getEntryCount())
                .mapToObj(i -> roots.projectPath(entries.getEntry(i).getPathString()))
                .toList();
    }

    /** Returns whether git tracks a file, and the file has the size and the times that git noted. */
    public boolean matches(Path file, BasicFileAttributes attributes) {
        DirCacheEntry entry = entries.getEntry(roots.repositoryPath(ProjectPaths.of(root, file)));
        return entry != null
                && entry.getLength() == attributes.size()
                && entry.getLastModifiedInstant().toEpochMilli()
                        == attributes.lastModifiedTime().toMillis()
                && !ChangeTimeIterator.changeTimeDiffers(file, entry);
    }
}
