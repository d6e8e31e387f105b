package dev.scope.internal.support.json;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A folder with one compressed JSON file for each test execution of each module. A problem with a file becomes a
 * warning.
 *
 * @param kind what the files hold, as in "the footprint file"
 */
public record ExecutionFiles(Path folder, String kind, Consumer<String> warnings) {
    private static final String SUFFIX = ".json.gz";

    public Path fileOf(String module, String execution) {
        return folder.resolve(stemOf(module) + "." + execution + SUFFIX);
    }

    public Stream<Path> all() {
        File[] files = folder.toFile().listFiles((parent, name) -> name.endsWith(SUFFIX));
        return Stream.ofNullable(files).flatMap(Stream::of).sorted().map(File::toPath);
    }

    /** Returns a function from a module to its files, as they are now. */
    public Function<String, List<Path>> byModule() {
        Map<String, List<Path>> byStem = all().collect(Collectors.groupingBy(
                file -> String.valueOf(file.getFileName()).replaceFirst("\\.(surefire|failsafe)-.*", "")));
        return module -> byStem.getOrDefault(stemOf(module), List.of());
    }

    /** Returns what a file holds, or empty if it is missing or unusable. */
    public <T> Optional<T> read(Path file, int newestVersion, Function<JsonFields, T> reader) {
        try {
            return Optional.of(StoredJson.read(file, newestVersion, reader));
        } catch (UnusableFileException e) {
            if (e.problem() != UnusableFileException.Problem.MISSING) {
                warnings.accept("The " + kind + " file " + file.getFileName() + " " + e.getMessage()
                        + ", so Scope ignores it.");
            }
            return Optional.empty();
        }
    }

    private static String stemOf(String module) {
        return module.replaceAll("[^\\w.-]", "_");
    }
}
