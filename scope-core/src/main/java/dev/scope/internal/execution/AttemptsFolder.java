package dev.scope.internal.execution;

import dev.scope.internal.support.files.OutputFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * The folder in which one build keeps the attempts of one execution. Its name is random, so a second build in the same
 * checkout neither reads nor overwrites its ledgers and traces.
 */
public final class AttemptsFolder implements AutoCloseable {
    private static final String FINISHED = "finished";
    private static final int NAME_LENGTH = 8;

    /** A killed build never marks its folder as finished, so the folder is deleted at this age. */
    private static final Duration ABANDONED_AFTER = Duration.ofDays(1);

    private final Path ofAllBuilds;
    private final Path own;

    /** Chooses a folder inside the execution's, without creating it. */
    public AttemptsFolder(Path ofAllBuilds) {
        this.ofAllBuilds = ofAllBuilds;
        this.own = ofAllBuilds.resolve(UUID.randomUUID().toString().substring(0, NAME_LENGTH));
    }

    /** Returns the folder that holds a folder for each attempt. The recorder's files lie beside it. */
    public Path path() {
        return own.resolve("attempts");
    }

    /**
     * Marks this build's folder as finished, and deletes those of other builds that have ended. This one stays, as it
     * may hold thread dumps.
     */
    @Override
    public void close() {
        if (Files.isDirectory(own)) {
            try {
                Files.createFile(own.resolve(FINISHED));
                for (Path other : ended()) {
                    OutputFolder.delete(other);
                }
            } catch (IOException | UncheckedIOException e) {
                // Another build is deleting the same folders, and a later one deletes what is left.
            }
        }
    }

    private List<Path> ended() throws IOException {
        long abandoned = Instant.now().minus(ABANDONED_AFTER).toEpochMilli();
        try (Stream<Path> folders = Files.list(ofAllBuilds)) {
            return folders.filter(folder -> !folder.equals(own))
                    .filter(folder -> Files.exists(folder.resolve(FINISHED))
                            || folder.toFile().lastModified() < abandoned)
                    .toList();
        }
    }
}
