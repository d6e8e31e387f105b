package dev.scope.internal.support.text;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Finds the word that a user probably meant. */
public final class Spelling {
    private Spelling() {}

    /**
     * Returns the known word that is closest to the typed one, ignoring letter case, or empty if none is within a few
     * keystrokes.
     */
    public static Optional<String> closest(String typed, Collection<String> known) {
        return new TreeSet<>(known)
                .stream()
                        .filter(word -> distance(typed, word) <= Math.max(2, word.length() / 3))
                        .min(Comparator.comparingInt(word -> distance(typed, word)));
    }

    /** Returns a sentence that offers the closest known word, or else lists all known words. */
    public static String advice(String typed, Collection<String> known) {
        return closest(typed, known)
                .map(word -> "Did you mean " + word + "?")
                .orElseGet(() -> known.isEmpty()
                        ? "Remove it."
                        : "Use one of: " + String.join(", ", new TreeSet<>(known)) + ".");
    }

    private static int distance(String typed, String word) {
        String from = typed.toLowerCase(Locale.ROOT);
        String to = word.toLowerCase(Locale.ROOT);
        int[] row = IntStream.rangeClosed(0, to.length()).toArray();
        for (int i = 1; i <= from.length(); i++) {
            int diagonal = row[0];
            row[0] = i;
            for (int j = 1; j <= to.length(); j++) {
                int replaced = diagonal + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                diagonal = row[j];
                row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
            }
        }
        return row[to.length()];
    }
}
