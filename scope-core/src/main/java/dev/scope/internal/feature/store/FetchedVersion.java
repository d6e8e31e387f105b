package dev.scope.internal.feature.store;

import com.google.gson.JsonObject;
import dev.scope.internal.support.files.FolderLock;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.json.UnusableFileException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * What {@code .scope} last took from a store, so that the same is not downloaded again.
 *
 * @param source a digest of the store's address and of the publication's version
 * @param files the shared files that were there afterwards
 */
public record FetchedVersion(String source, List<String> files) {
    private static final int FORMAT_VERSION = 1;
    private static final String FILE = "fetched.json";

    /** Returns whether the folder took this publication last, and still has its files. */
    public static boolean isIn(Path store, String source) {
        try {
            FetchedVersion last = StoredJson.read(
                    store.resolve(FILE),
                    FORMAT_VERSION,
                    json -> new FetchedVersion(json.text("source"), json.texts("files")));
            return last.source.equals(source) && SharedFiles.in(store).containsAll(last.files);
        } catch (UnusableFileException | IOException e) {
            return false;
        }
    }

    /** Adds a publication's files to the folder, and notes that. */
    public static void install(Publication publication, String source, OutputFolder store) throws IOException {
        FolderLock.holding(store, () -> {
            SharedFiles.join(store.path(), publication.folder(), true);
            JsonObject json = StoredJson.start(FORMAT_VERSION);
            json.addProperty("source", source);
            json.add("files", StoredJson.strings(SharedFiles.in(store.path())));
            store.write(FILE, StoredJson.text(json));
        });
    }
}
