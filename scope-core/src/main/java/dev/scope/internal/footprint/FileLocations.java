package dev.scope.internal.footprint;

import dev.scope.internal.project.path.ProjectPaths;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Names files so that footprints can move between folders and machines.
 *
 * @param buildFolders the modules' output folders
 */
public record FileLocations(Path root, Path home, Path temp, Set<Path> buildFolders) {
    private static final String HOME = "~/";

    /**
     * Returns the portable name of a file. It is relative to the project's root, unless the file is in the user's home
     * and no closer to the root than the home is: then it starts with {@code ~/}. Any other file that shares no folder
     * with the root keeps its absolute path.
     */
    String name(Path file) {
        Path common = commonFolder(file);
        if (!file.startsWith(root) && file.startsWith(home) && home.startsWith(common)) {
            return HOME + ProjectPaths.of(home, file);
        }
        return common.getNameCount() == 0 ? file.toString() : ProjectPaths.of(root, file);
    }

    Path find(String name) {
        return (name.startsWith(HOME) ? home.resolve(name.substring(HOME.length())) : root.resolve(name)).normalize();
    }

    /**
     * Returns the file's path below the root if it was reached through a symbolic link, such as one to the root or a
     * folder above it. Any other path is returned as given.
     */
    Path belowRoot(Path file) {
        Path real = file.startsWith(root) ? file : ProjectPaths.canonical(file);
        return real.startsWith(root) ? real : file;
    }

    boolean isTemporary(Path file) {
        return !file.startsWith(root)
                && Stream.of(temp, ProjectPaths.canonical(temp))
                        .anyMatch(folder -> file.startsWith(folder) && folder.startsWith(commonFolder(file)));
    }

    /** Returns whether the file is one of the modules' output folders, or lies in one. */
    boolean isBuilt(Path file) {
        return buildFolderOf(file).isPresent();
    }

    Optional<Path> buildFolderOf(Path file) {
        return Stream.iterate(file, Objects::nonNull, Path::getParent)
                .filter(buildFolders::contains)
                .findFirst();
    }

    private Path commonFolder(Path file) {
        return Stream.iterate(file, Objects::nonNull, Path::getParent)
                .filter(root::startsWith)
                .findFirst()
                .orElse(file.getRoot());
    }
}
