package dev.scope.internal.report.console;

import dev.scope.internal.support.text.Escape;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A headline and labelled rows of plain text, which the console and Markdown both show.
 */
public record Summary(Level level, String headline, List<Row> rows) {
    /** How serious the summary is, which decides its log level. */
    public enum Level {
        INFO,
        WARNING,
        FAILURE
    }

    /** A label and its lines of text. A row without lines is not shown. */
    public record Row(String label, List<String> lines) {
        public static Row of(String label, String line) {
            return new Row(label, line.isEmpty() ? List.of() : List.of(line));
        }

        static Row capped(String label, List<String> lines, int most, String whereIsTheRest) {
            if (lines.size() <= most) {
                return new Row(label, lines);
            }
            List<String> shown = new ArrayList<>(lines.subList(0, most));
            shown.add("and " + (lines.size() - most) + " more" + whereIsTheRest);
            return new Row(label, shown);
        }
    }

    public Summary {
        rows = rows.stream().filter(row -> !row.lines().isEmpty()).toList();
    }

    public Summary(boolean warning, String headline, List<Row> rows) {
        this(warning ? Level.WARNING : Level.INFO, headline, rows);
    }

    /** Returns whether the summary is a warning or a failure. */
    public boolean warning() {
        return level != Level.INFO;
    }

    public Summary with(String label, String line) {
        return new Summary(
                level,
                headline,
                Stream.concat(rows.stream(), Stream.of(Row.of(label, line))).toList());
    }

    public List<String> console() {
        List<String> lines = new ArrayList<>(List.of(Escape.console(headline)));
        for (Row row : rows) {
            String label = row.label();
            for (String line : row.lines()) {
                lines.add(String.format("  %-9s %s", label, Escape.console(line)));
                label = "";
            }
        }
        return lines;
    }

    public String markdown() {
        StringBuilder text = new StringBuilder("### " + Escape.markdown(headline) + "\n\n| | |\n|---|---|\n");
        for (Row row : rows) {
            String cell = row.lines().stream().map(Escape::markdown).collect(Collectors.joining("<br>"));
            text.append("| **").append(row.label()).append("** | ").append(cell).append(" |\n");
        }
        return text.append('\n').toString();
    }
}
