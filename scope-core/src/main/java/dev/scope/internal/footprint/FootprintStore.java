package dev.scope.internal.footprint;

import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.json.UnusableFileException;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A folder with one file of footprints for each execution. What is wrong with a file becomes a warning. */
public record FootprintStore(Path folder, Consumer<String> warnings) {
    private static final String SUFFIX = ".json.gz";

    /** Holds none if the file is missing or unusable. */
    public FootprintSet read(String module, String execution) {
        return read(fileOf(module, execution))
                .filter(found ->
                        found.module().equals(module) && found.execution().equals(execution))
                .orElse(new FootprintSet(module, execution, Map.of()));
    }

    /** Reads each file only as the stream reaches it. */
    public Stream<FootprintSet> all() {
        File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(SUFFIX));
        return Stream.ofNullable(files).flatMap(Stream::of).sorted().flatMap(file -> read(file.toPath()).stream());
    }

    private Optional<FootprintSet> read(Path file) {
        try {
            return Optional.of(StoredJson.read(file, FootprintsJson.FORMAT_VERSION, FootprintsJson::read));
        } catch (UnusableFileException e) {
            if (e.problem() != UnusableFileException.Problem.MISSING) {
                warnings.accept(
                        "The footprint file " + file.getFileName() + " " + e.getMessage() + ", so it decides nothing.");
            }
            return Optional.empty();
        }
    }

    /** Reads the file afresh, since another build may have written it meanwhile. An unusable one is replaced. */
    public void update(String module, String execution, Predicate<String> kept, Map<String, Footprint> newer) {
        FootprintSet before = new FootprintStore(folder, warning -> {}).read(module, execution);
        if (newer.isEmpty() && before.byClass().keySet().stream().allMatch(kept)) {
            return;
        }
        try {
            Files.createDirectories(folder);
            StoredJson.writeCompressed(fileOf(module, execution), FootprintsJson.of(before.updated(kept, newer)));
        } catch (IOException e) {
            warnings.accept("The footprints of " + execution + " of " + module + " could not be written ("
                    + e.getClass().getSimpleName() + ").");
        }
    }

    private Path fileOf(String module, String execution) {
        return folder.resolve(module.replaceAll("[^\\w.-]", "_") + "." + execution + SUFFIX);
    }
}
