package dev.scope.maven.feature.init;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.scope.maven.project.settings.UsageException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A project's {@code .mvn/maven.config}, whose arguments Maven adds to every command. */
public record MavenConfigFile(Path file) {
    public static final String PATH = ".mvn/maven.config";

    private String text() throws IOException {
        return Files.exists(file) ? Files.readString(file, ISO_8859_1) : "";
    }

    private static Pattern argument(String start) {
        return Pattern.compile("(?m)^([^#\\r\\n]*?)" + Pattern.quote(start) + "(\\S*)");
    }

    Optional<String> valueOf(String property) throws IOException {
        return argument("-D" + property + "=")
                .matcher(text())
                .results()
                .findFirst()
                .map(found -> found.group(2));
    }

    /** Sets a property and leaves every other byte, and returns whether that changed the file. */
    boolean set(String property, String value) throws IOException, UsageException {
        if (!value.matches("\\p{Graph}+")) {
            throw new UsageException("Not every Maven can read a space or a letter that is not ASCII from " + PATH
                    + ". Write it in " + property + " as a URL does, as in %20.");
        }
        return replace("-D" + property + "=", value);
    }

    /**
     * Sets the rest of the argument that begins with {@code start}, or adds the argument, and returns whether that
     * changed the file.
     */
    boolean replace(String start, String end) throws IOException {
        String text = text();
        String lineBreak = text.contains("\r\n") ? "\r\n" : "\n";
        String argument = start + end;
        Matcher existing = argument(start).matcher(text);
        String edited = existing.find()
                ? existing.replaceFirst("$1" + Matcher.quoteReplacement(argument))
                : text + (text.isEmpty() || text.endsWith("\n") ? "" : lineBreak) + argument + lineBreak;
        if (!edited.equals(text)) {
            Files.createDirectories(file.resolveSibling(""));
            Files.writeString(file, edited, ISO_8859_1);
        }
        return !edited.equals(text);
    }
}
