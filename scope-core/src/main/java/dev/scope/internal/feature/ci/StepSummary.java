package dev.scope.internal.feature.ci;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/** Appends Markdown to the summary of a GitHub step, which GitHub drops whole if it passes 1 MiB. */
public final class StepSummary {
    private static final int MOST_BYTES = 1 << 20;

    private StepSummary() {}

    /**
     * Appends the Markdown to the summary file. If it does not all fit, appends the lines that do, and a sentence that
     * says where the rest is. Appends nothing if that sentence does not fit either.
     *
     * @param wholeText names Scope's own file that holds the whole text. It is not escaped
     */
    public static void append(Path file, String markdown, String wholeText) throws IOException {
        long room = MOST_BYTES - (Files.exists(file) ? Files.size(file) : 0);
        String text = "\n" + markdown;
        if (size(text) > room) {
            String pointer = "\nThe rest is in " + wholeText + ".\n";
            room -= size(pointer);
            if (room < 0) {
                return;
            }
            StringBuilder kept = new StringBuilder();
            for (String line : text.lines().toList()) {
                room -= size(line) + 1;
                if (room >= 0) {
                    kept.append(line).append('\n');
                }
            }
            text = kept + pointer;
        }
        Files.write(file, text.getBytes(UTF_8), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }

    private static int size(String text) {
        return text.getBytes(UTF_8).length;
    }
}
