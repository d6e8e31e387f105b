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
     */
    public record Column(String heading, int percent) {}

    /** What a cell means for the reader. */
    public enum Tone {
        PLAIN,
        GOOD,
        BAD,
        NOTABLE,
        QUIET
    }

    /**
     * One value.
     *
     * @param number the value that the cell sorts by, if it is a quantity
     */
    public record Cell(String text, Tone tone, Optional<Long> number) {
        public static Cell of(String text) {
            return of(text, Tone.PLAIN);
        }

        static Cell of(String text, Tone tone) {
            return new Cell(text, tone, Optional.empty());
        }

        public static Cell count(long count) {
            return new Cell(String.valueOf(count), Tone.PLAIN, Optional.of(count));
        }

        static Cell time(long millis) {
            return new Cell(Words.duration(millis), Tone.PLAIN, Optional.of(millis));
        }
    }

    @Override
    public boolean isEmpty() {
        return rows.isEmpty();
    }
}
