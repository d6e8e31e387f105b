package dev.scope.internal.change.git;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.BaseSource;
import dev.scope.internal.change.CheckoutInspection;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.Comparison;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.FileVersions;
import dev.scope.internal.change.Revision;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.eclipse.jgit.treewalk.filter.PathFilterGroup;

/**
 * A project's folder, as git sees it.
 *
 * @param root the folder that project paths are relative to; it may lie below the top of the repository
 */
public record Checkout(Path root) {
    /**
     * Compares the checkout with a revision. A problem with the repository gives a {@link Fallback}, never an
     * exception.
     */
    public Comparison compare(String revision) {
        return inspect(Revision.typed(revision), false).comparison();
    }

    /**
     * Finds what is checked out, and compares it with the base. A problem with the repository gives a {@link Fallback},
     * never an exception.
     */
    public CheckoutInspection inspect(BaseSource baseSource, boolean countUncommitted) {
        Optional<CheckoutState> state = Optional.empty();
        Comparison comparison;
        try (Repository repository = open()) {
            BaseComparison baseComparison = new BaseComparison(repository, root);
            state = Optional.of(baseComparison.state());
            comparison = baseComparison.compare(baseSource, countUncommitted);
        } catch (CannotCompareException e) {
            comparison = e.fallback();
        } catch (MissingObjectException e) {
            comparison = Fallback.unavailable(
                    "the repository lacks an object that the comparison needs (" + e.getMessage() + ")",
                    "In a treeless clone, use --filter=blob:none instead. Otherwise check it with git fsck.");
        } catch (InvalidPathException e) {
            comparison = Fallback.unavailable(
                    "Java cannot name a file of the repository on this machine (" + e.getMessage() + ")",
                    "For a name that is not ASCII, run Maven in a UTF-8 locale, as with LC_ALL=C.UTF-8.");
        } catch (IOException | RuntimeException e) {
            comparison = Fallback.unavailable(
                    "the git repository cannot be read (" + e + ")",
                    "Check it with git fsck. Scope cannot read a split or sparse index.");
        }
        return new CheckoutInspection(state, baseSource instanceof Fallback none ? none : comparison);
    }

    /**
     * Returns the text of each file at the base and on disk. A file is left out if the clone lacks its content at the
     * base, as a blobless clone may.
     */
    public Map<String, FileVersions> versions(Base base, Collection<String> paths) throws IOException {
        if (paths.isEmpty()) {
            return Map.of();
        }
        try (Repository repository = open();
                TreeWalk walk = new TreeWalk(repository)) {
            RepositoryRoots roots = RepositoryRoots.of(repository, root);
            Map<String, String> projectPaths = new HashMap<>();
            Map<String, FileVersions> versions = new HashMap<>();
            for (String path : paths) {
                projectPaths.put(roots.repositoryPath(path), path);
                versions.put(path, new FileVersions(Optional.empty(), textOnDisk(path)));
            }
            walk.setRecursive(true);
            walk.setFilter(PathFilterGroup.createFromStrings(projectPaths.keySet()));
            walk.addTree(
                    repository.parseCommit(ObjectId.fromString(base.commit())).getTree());
            while (walk.next()) {
                String path = projectPaths.get(walk.getPathString());
                FileVersions added = path == null ? null : versions.remove(path);
                if (added != null && walk.getObjectReader().has(walk.getObjectId(0))) {
                    byte[] before = repository.open(walk.getObjectId(0)).getBytes();
                    versions.put(path, new FileVersions(Optional.of(new String(before, UTF_8)), added.after()));
                }
            }
            return versions;
        } catch (CannotCompareException e) {
            throw new IOException(e);
        }
    }

    /**
     * Returns whether git tracks any file in a folder. The answer is false if there is no repository, and true if the
     * repository is unreadable.
     */
    public boolean tracks(String folder) {
        try (Repository repository = open()) {
            DirCache index = repository.readDirCache();
            String path = RepositoryRoots.of(repository, root).repositoryPath(folder);
            return index.findEntry(path) >= 0 || index.getEntriesWithin(path).length > 0;
        } catch (CannotCompareException e) {
            return false;
        } catch (IOException | RuntimeException e) {
            return true;
        }
    }

    private Optional<String> textOnDisk(String path) throws IOException {
        Path file = root.resolve(path);
        return Files.isRegularFile(file) ? Optional.of(new String(Files.readAllBytes(file), UTF_8)) : Optional.empty();
    }

    Repository open() throws IOException, CannotCompareException {
        NonProbingSystemReader.install();
        FileRepositoryBuilder builder =
                new FileRepositoryBuilder().findGitDir(root.toRealPath().toFile());
        if (builder.getGitDir() == null) {
            throw new CannotCompareException(
                    "the project is not in a readable git repository", "Build from a git clone.");
        }
        Repository repository = builder.setMustExist(true).build();
        String format = repository.getConfig().getString("extensions", null, "objectformat");
        if (format != null && !format.equalsIgnoreCase("sha1")) {
            repository.close();
            throw new CannotCompareException("Scope cannot read a repository with " + format + " object ids", "");
        }
        return repository;
    }
}
