package dev.scope.internal.footprint;

import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.FootprintPolicy;
import dev.scope.internal.support.files.Digest;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The files whose content differs at every build, such as {@code git.properties}. Such a file counts as changed only if
 * a tracked file that it may be made from has changed.
 *
 * @param tracked the project paths of the files that git tracks, or empty if git cannot tell
 * @param buildFiles the POMs and filter files that can put values into the execution's resources
 */
public record VolatileFiles(
        FootprintPolicy policy, Path root, Supplier<Optional<List<String>>> tracked, List<Path> buildFiles) {
    /** Returns whether the content of a file is ignored. It never is without git, as its sources are then unknown. */
    boolean covers(String path) {
        return policy.isVolatile(path) && tracked.get().isPresent();
    }

    /**
     * Returns the value of a volatile file. Its sources are the tracked files that share its name up to the first dot,
     * the POMs in the folders above it, and the build files.
     */
    String valueOf(String path) {
        String stem = stemOf(path);
        Stream<Path> sources = tracked.get().orElseThrow().stream()
                .filter(one -> stemOf(one).equals(stem) || isPomAbove(one, path))
                .map(root::resolve);
        return Fact.valueOf(
                Fact.VOLATILE,
                Stream.concat(sources, buildFiles.stream())
                        .distinct()
                        .map(VolatileFiles::digestOf)
                        .toList());
    }

    private static String stemOf(String path) {
        String name = ProjectPaths.fileName(path);
        int dot = name.indexOf('.', 1);
        return dot < 0 ? name : name.substring(0, dot);
    }

    private static boolean isPomAbove(String tracked, String path) {
        return ProjectPaths.fileName(tracked).equals("pom.xml")
                && path.startsWith(tracked.substring(0, tracked.lastIndexOf('/') + 1));
    }

    private static String digestOf(Path file) {
        try {
            return Files.isRegularFile(file) ? Digest.ofFile(file) : ProjectClasses.ABSENT;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
