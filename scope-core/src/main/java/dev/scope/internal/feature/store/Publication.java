package dev.scope.internal.feature.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.json.UnusableFileException;
import dev.scope.internal.support.json.UnusableFileException.Problem;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * The {@link SharedFiles} that one upload holds. It travels as a zip file, whose last entry is a manifest, so that a
 * truncated file is noticed.
 *
 * @param folder a temporary folder that holds the files
 * @param publishers the ids of the latest runs of {@code scope:publish} whose files it includes, its own first. An id
 *     starts with its time
 */
public record Publication(Path folder, List<String> publishers) {
    /** The limit of a publication's size, packed or unpacked. */
    public static final int MOST_MEGABYTES = 256;

    private static final int FORMAT_VERSION = 1;
    private static final int MOST_FILES = 20_000;
    private static final int MOST_PUBLISHERS = 50;
    private static final int MOST_FILE_MEGABYTES = 64;
    private static final String MANIFEST = "publication.json";

    /** Copies the shared files of a store to a temporary folder. */
    public static Publication of(Path store, Path folder) throws IOException {
        SharedFiles.join(Files.createDirectories(folder), store, true);
        return new Publication(folder, List.of(System.currentTimeMillis() + "-" + UUID.randomUUID()));
    }

    /** Unpacks a zip file into a temporary folder, leaving out every entry that is no shared file. */
    public static Publication unpack(Path zip, Path folder) throws UnusableFileException {
        long room = (long) MOST_MEGABYTES << 20;
        int files = 0;
        try (ZipInputStream in = new ZipInputStream(new BufferedInputStream(Files.newInputStream(zip)))) {
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] content = in.readNBytes((MOST_FILE_MEGABYTES << 20) + 1);
                room -= content.length;
                if (content.length > MOST_FILE_MEGABYTES << 20 || room < 0 || ++files > MOST_FILES) {
                    throw new UnusableFileException(
                            Problem.DAMAGED,
                            "is over the limit of %d MB, %d MB for one file, or %d files"
                                    .formatted(MOST_MEGABYTES, MOST_FILE_MEGABYTES, MOST_FILES));
                } else if (SharedFiles.isShared(entry.getName())
                        || entry.getName().equals(MANIFEST)) {
                    Path file = folder.resolve(entry.getName());
                    Files.createDirectories(file.resolveSibling(""));
                    Files.write(file, content);
                }
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new UnusableFileException(Problem.DAMAGED, "is damaged (" + e.getMessage() + ")");
        }
        if (!Files.exists(folder.resolve(MANIFEST))) {
            throw new UnusableFileException(Problem.DAMAGED, "is damaged (it is not whole)");
        }
        return StoredJson.read(
                folder.resolve(MANIFEST), FORMAT_VERSION, json -> new Publication(folder, json.texts("publishers")));
    }

    public void pack(Path zip) throws IOException {
        JsonObject manifest = StoredJson.start(FORMAT_VERSION);
        manifest.add("publishers", StoredJson.strings(publishers));
        try (ZipOutputStream out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(zip)))) {
            for (String name : SharedFiles.in(folder)) {
                out.putNextEntry(new ZipEntry(name));
                Files.copy(folder.resolve(name), out);
            }
            out.putNextEntry(new ZipEntry(MANIFEST));
            out.write(StoredJson.text(manifest).getBytes(UTF_8));
        }
    }

    /** Merges the files of an earlier publication into this one's folder, and returns the combined publication. */
    Publication mergedWith(Publication earlier) throws IOException {
        SharedFiles.join(folder, earlier.folder, false);
        Stream<String> newestFirst =
                Stream.concat(publishers.stream(), earlier.publishers.stream()).sorted(Comparator.reverseOrder());
        return new Publication(
                folder,
                Stream.concat(publishers.stream().limit(1), newestFirst)
                        .distinct()
                        .limit(MOST_PUBLISHERS)
                        .toList());
    }

    /** Returns whether this publication holds the files of every run that the other does. */
    boolean includes(Publication other) {
        return publishers.containsAll(other.publishers);
    }
}
