package dev.scope.internal.footprint.coverage;

import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.json.ExecutionFiles;
import dev.scope.internal.support.json.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A folder with one file of coverage for each execution. A problem with reading a file becomes a warning. */
public record CoverageStore(Path folder, Consumer<String> warnings) {
    public static final String FOLDER = "coverage";

    /** Returns the coverage of an execution, or an empty set if its file is missing or unusable. */
    public CoverageSet read(ExecutionId execution) {
        return read(files().fileOf(execution.module(), execution.name()))
                .filter(found -> found.execution().equals(execution))
                .orElse(CoverageSet.empty(execution));
    }

    public Stream<CoverageSet> all() {
        return files().all().flatMap(file -> read(file).stream());
    }

    /** Returns a predicate that says whether a module now has a file here. */
    public Predicate<String> modules() {
        Function<String, List<Path>> byModule = files().byModule();
        return module -> !byModule.apply(module).isEmpty();
    }

    /**
     * Adds coverage to the file of its execution. An unusable file is replaced.
     *
     * @param kept which of the other classes keep their coverage
     */
    public void update(CoverageSet added, Predicate<String> kept) throws IOException {
        ExecutionId execution = added.execution();
        CoverageSet before = new CoverageStore(folder, warning -> {}).read(execution);
        write(before.updatedWith(added, kept));
    }

    public void write(CoverageSet all) throws IOException {
        Files.createDirectories(folder);
        StoredJson.writeCompressed(
                files().fileOf(all.execution().module(), all.execution().name()), CoverageJson.of(all));
    }

    private ExecutionFiles files() {
        return new ExecutionFiles(folder, "coverage", warnings);
    }

    private Optional<CoverageSet> read(Path file) {
        return files().read(file, CoverageJson.FORMAT_VERSION, CoverageJson::read);
    }
}
