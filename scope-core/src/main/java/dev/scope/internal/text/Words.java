package dev.scope.internal.text;

import java.util.Collection;
import java.util.stream.Collectors;

/** Counts and lists, as they read in a sentence. */
public final class Words {
    private Words() {}

    /** "1 test class", "2 test classes". */
    public static String count(long number, String noun) {
        if (number == 1) {
            return "1 " + noun;
        }
        return number + " " + noun + (noun.endsWith("s") ? "es" : "s");
    }

    /** The first few items, and how many were left out. */
    public static String list(Collection<String> items, int most) {
        String shown = items.stream().limit(most).collect(Collectors.joining(", "));
        return items.size() > most ? shown + " and " + (items.size() - most) + " more" : shown;
    }
}
