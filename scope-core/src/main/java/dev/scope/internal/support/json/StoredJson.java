package dev.scope.internal.support.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.internal.support.json.UnusableFileException.Problem;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipException;

/**
 * Reads and writes Scope's JSON files. All have a format version and a size limit, and any failure to read one is an
 * {@link UnusableFileException}.
 */
public final class StoredJson {
    private static final int MOST_MEGABYTES = 64;
    private static final String VERSION = "formatVersion";

    private StoredJson() {}

    public static JsonObject start(int formatVersion) {
        JsonObject json = new JsonObject();
        json.addProperty(VERSION, formatVersion);
        return json;
    }

    public static <T> JsonArray array(Collection<T> values, Function<T, JsonElement> writer) {
        JsonArray array = new JsonArray();
        values.forEach(value -> array.add(writer.apply(value)));
        return array;
    }

    public static JsonArray strings(Collection<String> values) {
        return array(values, JsonPrimitive::new);
    }

    public static JsonObject object(Map<String, String> values) {
        JsonObject json = new JsonObject();
        new TreeMap<>(values).forEach(json::addProperty);
        return json;
    }

    public static String text(JsonObject json) {
        StringBuilder text = new StringBuilder();
        new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create().toJson(json, text);
        return text.append('\n').toString();
    }

    /**
     * Writes gzipped JSON atomically. The file's name must end in .gz, as that is how {@link #read} knows to unzip it.
     */
    public static void writeCompressed(Path file, JsonObject json) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(json.toString().getBytes(UTF_8));
        }
        OutputFolder.writeAtomically(file, bytes.toByteArray());
    }

    /** Reads a file of Scope's own, up to the newest format version that this release knows. */
    public static <T> T read(Path file, int newestVersion, Function<JsonFields, T> reader)
            throws UnusableFileException {
        return readUnversioned(
                        file,
                        json -> json.count(VERSION) > newestVersion
                                ? Optional.<T>empty()
                                : Optional.of(reader.apply(json)))
                .orElseThrow(() -> new UnusableFileException(Problem.UNREADABLE, "is from a newer version of Scope"));
    }

    /** Reads a JSON object without checking a format version, as for a file that another program wrote. */
    public static <T> T readUnversioned(Path file, Function<JsonFields, T> reader) throws UnusableFileException {
        try (InputStream in = Files.newInputStream(file);
                InputStream plain = file.toString().endsWith(".gz") ? new GZIPInputStream(in) : in) {
            byte[] content = plain.readNBytes((MOST_MEGABYTES << 20) + 1);
            if (content.length > MOST_MEGABYTES << 20) {
                throw new UnusableFileException(Problem.UNREADABLE, "is larger than " + MOST_MEGABYTES + " MB");
            }
            if (JsonParser.parseReader(new InputStreamReader(new ByteArrayInputStream(content), UTF_8))
                    instanceof JsonObject json) {
                return reader.apply(new JsonFields(json));
            }
            throw new JsonParseException("it is not a JSON object");
        } catch (NoSuchFileException e) {
            throw new UnusableFileException(Problem.MISSING, "is missing");
        } catch (EOFException | ZipException e) {
            throw new UnusableFileException(Problem.DAMAGED, "is damaged (it is not whole)");
        } catch (IOException e) {
            throw new UnusableFileException(Problem.UNREADABLE, "cannot be read (" + e.getMessage() + ")");
        } catch (JsonParseException e) {
            throw new UnusableFileException(
                    Problem.DAMAGED,
                    "is damaged (" + (e.getCause() instanceof IOException ? "it is not valid JSON" : e.getMessage())
                            + ")");
        }
    }
}
