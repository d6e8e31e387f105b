package dev.scope.internal.footprint;

import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.files.Digest;
import dev.scope.internal.support.json.ExecutionFiles;
import dev.scope.internal.support.json.StoredJson;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A folder with one file of footprints for each execution. A problem with a file becomes a warning. */
public record FootprintStore(Path folder, Consumer<String> warnings) {
    public static final String FOLDER = "footprints";

    /** Returns the footprints of an execution, or an empty set if its file is missing or unusable. */
    public FootprintSet read(ExecutionId execution) {
        return readDated(execution).footprints();
    }

    DatedFootprints readDated(ExecutionId execution) {
        return read(fileOf(execution))
                .filter(found -> found.footprints().execution().equals(execution))
                .orElse(DatedFootprints.empty(execution));
    }

    /** Returns the footprints of all executions. Each file is read only when the stream reaches it. */
    public Stream<FootprintSet> all() {
        return allDated().map(DatedFootprints::footprints);
    }

    Stream<DatedFootprints> allDated() {
        return files().all().flatMap(file -> read(file).stream());
    }

    private ExecutionFiles files() {
        return new ExecutionFiles(folder, "footprint", warnings);
    }

    Optional<DatedFootprints> read(Path file) {
        return files().read(file, FootprintsJson.FORMAT_VERSION, DatedFootprints::read);
    }

    void write(DatedFootprints dated) throws IOException {
        Files.createDirectories(folder);
        StoredJson.writeCompressed(fileOf(dated.footprints().execution()), dated.json());
    }

    /**
     * Applies an update to the file of its execution. The file is read afresh, since another build may have written it
     * meanwhile, and an unusable file is replaced. Returns whether the file now holds the update.
     */
    public boolean update(FootprintUpdate update) {
        ExecutionId execution = update.added().execution();
        DatedFootprints before = new FootprintStore(folder, warning -> {}).readDated(execution);
        if (!update.changes(before.footprints())) {
            return true;
        }
        try {
            write(before.after(update, System.currentTimeMillis()));
            return true;
        } catch (IOException e) {
            warnings.accept("The footprints of " + execution.describe() + " could not be written ("
                    + e.getClass().getSimpleName() + ").");
            return false;
        }
    }

    /** Returns a function from a module to a digest of its files as they are now, which is empty if it has none. */
    public UnaryOperator<String> digests() {
        Function<String, List<Path>> byModule = files().byModule();
        return module -> {
            List<String> digests = new ArrayList<>();
            for (Path file : byModule.apply(module)) {
                try {
                    digests.add(Digest.ofFile(file));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
            return digests.isEmpty() ? "" : Digest.of(digests);
        };
    }

    private Path fileOf(ExecutionId execution) {
        return files().fileOf(execution.module(), execution.name());
    }
}
