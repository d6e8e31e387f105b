package dev.scope.maven.report;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.report.json.DecisionJsonReader;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.support.json.UnusableFileException;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.project.settings.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Names and finds the result files of shards. The names differ, so that a CI system can put all files in one folder.
 */
public final class ShardFiles {

    private ShardFiles() {}

    static String name(Shard shard) {
        return shard.fileStem() + ".json";
    }

    /** Returns the folders of footprints that lie beside the results, at any depth. */
    public static List<Path> footprints(Path folder) throws IOException {
        return find(folder).stream()
                .map(file -> file.resolveSibling(
                        file.getFileName().toString().replace(".json", BuildFootprints.SHARD_SUFFIX)))
                .toList();
    }

    /** Reads all shard results at any depth of the folder, by their relative paths. Throws if there is none. */
    public static Map<String, BuildReport> read(Path folder) throws UsageException, IOException {
        Map<String, BuildReport> shards = new TreeMap<>();
        for (Path file : find(folder)) {
            try {
                BuildReport shard = DecisionJsonReader.read(file);
                if (shard.provenance().shardSignature().isEmpty()) {
                    throw new UsageException(file + " is not the result of a shard.");
                }
                shards.put(ProjectPaths.of(folder, file), shard);
            } catch (UnusableFileException e) {
                throw new UsageException("The shard result " + file + " " + e.getMessage() + ". Run that shard again.");
            }
        }
        if (shards.isEmpty()) {
            throw new UsageException("Every shard is missing: " + folder + " holds no shard-<i>-of-<n>.json. Copy those"
                    + " files there from each shard's target/scope, or name their folder with -Dscope.results.");
        }
        return shards;
    }

    private static List<Path> find(Path folder) throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.walk(folder.resolve(".")) : Stream.empty()) {
            return files.filter(file -> file.getFileName().toString().matches("shard-\\d+-of-\\d+\\.json"))
                    .toList();
        }
    }
}
