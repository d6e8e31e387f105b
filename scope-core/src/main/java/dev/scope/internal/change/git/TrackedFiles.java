package dev.scope.internal.change.git;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.lib.Repository;

/** Lists the files in git's index. */
public final class TrackedFiles {
    private TrackedFiles() {}

    /** Returns the project paths of all tracked files, or empty if there is no readable repository. */
    public static Optional<List<String>> of(Path root) {
        try (Repository repository = new Checkout(root).open()) {
            return Optional.of(in(repository, RepositoryRoots.of(repository, root)));
        } catch (CannotCompareException | IOException | RuntimeException e) {
            return Optional.empty();
        }
    }

    static List<String> in(Repository repository, RepositoryRoots roots) throws IOException {
        DirCache index = repository.readDirCache();
        return roots.projectPaths(IntStream.range(0, index.getEntryCount())
                .mapToObj(i -> index.getEntry(i).getPathString())
                .toList());
    }
}
