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
 * The publication that was last downloaded from the team's store into {@code .scope}. It is noted so that no build
 * downloads it again.
 *
 * @param source a digest of the store's address and of the publication's version
 * @param files the shared files that were there afterwards
 */
public record FetchedVersion(String source, List<String> files) {
    private static final int FORMAT_VERSION = 1;
    private static final String FILE = "fetched.json";

    /** Returns whether this publication is the last that was installed in the folder, and its files are still there. */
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

    /** Merges a publication's files into the folder, and notes which publication it was. */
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
