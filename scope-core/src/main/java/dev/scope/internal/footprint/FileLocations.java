package dev.scope.internal.footprint;

import dev.scope.internal.project.path.ProjectPaths;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Names files so that footprints can move between folders and machines.
 *
 * @param buildFolders the modules' output folders
 */
public record FileLocations(Path root, Path home, Path temp, Set<Path> buildFolders) {
    private static final String HOME = "~/";

    /** From the root if the two are at all related; else from the user's home, or absolute. */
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

    /** The same file below the root, if it was reached through a link to that or a folder above. */
    Path belowRoot(Path file) {
        Path real = file.startsWith(root) ? file : ProjectPaths.canonical(file);
        return real.startsWith(root) ? real : file;
    }

    boolean isTemporary(Path file) {
        return !file.startsWith(root)
                && Stream.of(temp, ProjectPaths.canonical(temp))
                        .anyMatch(folder -> file.startsWith(folder) && folder.startsWith(commonFolder(file)));
    }

    boolean isInSourceTree(Path file) {
        return file.startsWith(root)
                && Stream.iterate(file, Objects::nonNull, Path::getParent).noneMatch(buildFolders::contains);
    }

    private Path commonFolder(Path file) {
        return Stream.iterate(file, Objects::nonNull, Path::getParent)
                .filter(root::startsWith)
                .findFirst()
                .orElse(file.getRoot());
    }
}
