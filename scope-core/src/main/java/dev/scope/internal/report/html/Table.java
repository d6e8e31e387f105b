package dev.scope.internal.report.html;

import dev.scope.internal.support.text.Words;
import java.util.List;
import java.util.Optional;

/** Rows of cells. */
public record Table(List<Column> columns, List<List<Cell>> rows) implements Page.Content {
    /**
     * A column's heading.
     *
     * @param percent its share of the table's width
     * @param choosable whether a reader can keep only the rows that have one value in it
     */
    public record Column(String heading, int percent, boolean choosable) {
        public Column(String heading, int percent) {
            this(heading, percent, false);
        }
    }

    /** What a cell means for the reader. */
    public enum Tone {
        PLAIN,
        GOOD,
        BAD,
        NOTABLE,
        QUIET,
        /** Text to be pasted into a file or a shell. */
        CODE
    }

    /**
     * A piece of a cell's text.
     *
     * @param target the anchor on the same page that it links to, or empty
     * @param choice the value to choose in the table that it links to, or empty
     */
    public record Part(String text, String target, String choice) {
        public static Part of(String text) {
            return new Part(text, "", "");
        }

        static Part link(String text, String target) {
            return new Part(text, target, "");
        }
    }

    /**
     * One value.
     *
     * @param number the value that the cell sorts by, if it is a quantity
     * @param anchor the name by which links find the cell, or empty
     */
    public record Cell(List<Part> parts, Tone tone, Optional<Long> number, String anchor) {
        static final Cell NO_NUMBER = quantity("", -1);

        public static Cell of(String text) {
            return of(text, Tone.PLAIN);
        }

        public static Cell of(String text, Tone tone) {
            return new Cell(List.of(Part.of(text)), tone, Optional.empty(), "");
        }

        static Cell of(List<Part> parts) {
            return new Cell(parts, Tone.PLAIN, Optional.empty(), "");
        }

        public static Cell quantity(String text, long number) {
            return new Cell(List.of(Part.of(text)), Tone.PLAIN, Optional.of(number), "");
        }

        public static Cell count(long count) {
            return quantity(String.valueOf(count), count);
        }

        static Cell time(long millis) {
            return quantity(Words.duration(millis), millis);
        }

        Cell anchoredAs(String name) {
            return new Cell(parts, tone, number, name);
        }
    }

    @Override
    public boolean isEmpty() {
        return rows.isEmpty();
    }
}
