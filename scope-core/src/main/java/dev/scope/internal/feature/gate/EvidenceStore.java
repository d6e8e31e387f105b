package dev.scope.internal.feature.gate;

import dev.scope.internal.report.json.EvidenceJson;
import dev.scope.internal.report.model.Evidence;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.json.UnusableFileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Stores evidence as one file for each Maven command. No two builds write the same file, so they need no lock and
 * cannot overwrite each other's evidence.
 */
public final class EvidenceStore {
    static final int MOST_FILES = 100;

    private final OutputFolder store;
    private final Path folder;
    private final String fileSuffix = UUID.randomUUID() + ".json";

    /**
     * All stored evidence, with a warning for each file that cannot be read.
     *
     * @param damagedAt when the newest unreadable file was written, or 0
     */
    public record Content(List<Evidence> all, long damagedAt, List<String> warnings) {}

    /** Creates a store in the folder {@code evidence} of the given {@code .scope} folder. */
    public EvidenceStore(OutputFolder store) {
        this.store = store;
        this.folder = store.path().resolve("evidence");
    }

    public Content read() throws IOException {
        List<Evidence> all = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        long damagedAt = 0;
        for (Path file : files()) {
            try {
                all.add(StoredJson.read(file, EvidenceJson.FORMAT_VERSION, EvidenceJson::read));
            } catch (UnusableFileException e) {
                damagedAt = Math.max(damagedAt, file.toFile().lastModified());
                warnings.add("The evidence in " + file.getFileName() + " " + e.getMessage() + ".");
            }
        }
        return new Content(all, damagedAt, warnings);
    }

    /**
     * Saves the evidence in place of what this instance saved before, and deletes the oldest files beyond the limit.
     */
    public void save(Evidence evidence) throws IOException {
        store.create();
        OutputFolder.writeAtomically(
                Files.createDirectories(folder).resolve(evidence.started() + "-" + fileSuffix),
                StoredJson.text(EvidenceJson.of(evidence)));
        for (Path old : deletable(files())) {
            Files.deleteIfExists(old);
        }
    }

    /**
     * Returns the oldest files beyond the limit. A file stays as long as one whose command overlapped it does, since a
     * failure also invalidates the passes that started before it ended.
     */
    private static List<Path> deletable(List<Path> files) {
        int count = 0;
        long ended = 0;
        for (int i = 0; i < files.size() - MOST_FILES; i++) {
            ended = Math.max(ended, timeOf(files.get(i), Evidence::ended));
            if (ended <= timeOf(files.get(i + 1), Evidence::started)) {
                count = i + 1;
            }
        }
        return files.subList(0, count);
    }

    private static long timeOf(Path file, ToLongFunction<Evidence> time) {
        try {
            return time.applyAsLong(StoredJson.read(file, EvidenceJson.FORMAT_VERSION, EvidenceJson::read));
        } catch (UnusableFileException e) {
            return file.toFile().lastModified();
        }
    }

    /** Lists the evidence files in the order in which their commands started. */
    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }
}
