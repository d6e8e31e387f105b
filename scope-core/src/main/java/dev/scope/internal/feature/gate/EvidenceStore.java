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
import java.util.stream.Stream;

/** A file for each command. No two builds write the same one, so they need no lock and lose nothing. */
public final class EvidenceStore {
    static final int MOST_FILES = 100;

    private final OutputFolder store;
    private final Path folder;
    private final String own = UUID.randomUUID() + ".json";

    /**
     * All that is stored.
     *
     * @param damagedAt when the newest unreadable file was written, or 0
     */
    public record Content(List<Evidence> all, long damagedAt, List<String> warnings) {}

    /** Takes {@code .scope}. */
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

    /** Replaces what this object saved before, and drops the oldest files. */
    public void save(Evidence evidence) throws IOException {
        store.create();
        OutputFolder.writeAtomically(
                Files.createDirectories(folder).resolve(evidence.started() + "-" + own),
                StoredJson.text(EvidenceJson.of(evidence)));
        List<Path> files = files();
        for (Path old : files.subList(0, Math.max(0, files.size() - MOST_FILES))) {
            Files.deleteIfExists(old);
        }
    }

    /** By their start, so a failure outlives every pass that it overrides. */
    private List<Path> files() throws IOException {
        try (Stream<Path> files = Files.isDirectory(folder) ? Files.list(folder) : Stream.empty()) {
            return files.filter(file -> file.toString().endsWith(".json"))
                    .sorted()
                    .toList();
        }
    }
}
