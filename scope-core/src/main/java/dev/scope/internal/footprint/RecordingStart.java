package dev.scope.internal.footprint;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The state of the disk before an execution's tests ran, which tells what the build had made from what the tests made.
 *
 * @param millis a moment before any input was read, in milliseconds since the epoch
 * @param builtFolders the folders in the top four levels of the module's own output folder
 */
public record RecordingStart(long millis, Set<Path> builtFolders) {
    private static final int DEPTH = 4;

    public static RecordingStart of(CurrentInputs inputs) throws IOException {
        Set<Path> folders = new HashSet<>();
        Path tests = inputs.locations().belowRoot(inputs.classPath().entries().get(0));
        for (Path output : inputs.locations().buildFolders()) {
            if (tests.startsWith(output) && Files.isDirectory(output)) {
                try (Stream<Path> found = Files.find(output, DEPTH, (path, attributes) -> attributes.isDirectory())) {
                    found.forEach(folders::add);
                }
            }
        }
        return new RecordingStart(inputs.openedAt(), folders);
    }

    /** Returns whether a file or folder is gone, or was written since the start. */
    boolean changedSince(Path file) {
        return !Files.exists(file) || file.toFile().lastModified() > millis;
    }

    /** Returns whether a path in an output folder was made or rewritten by the tests, and not by the build. */
    boolean isOutputOfTests(Path file) {
        return Files.exists(file)
                && changedSince(file)
                && (!Files.isDirectory(file)
                        || (!builtFolders.contains(file) && changedSince(file.resolveSibling(""))));
    }
}
