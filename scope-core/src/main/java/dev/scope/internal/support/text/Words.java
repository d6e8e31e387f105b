package dev.scope.internal.support.text;

import java.time.Duration;
import java.util.Collection;
import java.util.stream.Collectors;

/** Formats counts, lists and durations as they read in a sentence. */
public final class Words {
    private Words() {}

    /** Returns a number with its noun in the singular or plural: "1 test class", "2 test classes". */
    public static String count(long number, String noun) {
        if (number == 1) {
            return "1 " + noun;
        }
        return number + " " + noun + (noun.endsWith("s") ? "es" : "s");
    }

    /** Joins the first {@code most} items with commas, and says how many were left out: "a, b and 3 more". */
    public static String list(Collection<String> items, int most) {
        String shown = items.stream().limit(most).collect(Collectors.joining(", "));
        return items.size() > most ? shown + " and " + (items.size() - most) + " more" : shown;
    }

    /** Formats a duration, rounded down: "40 ms", "2.5 s", "6 min 10 s". */
    public static String duration(long millis) {
        Duration time = Duration.ofMillis(millis);
        if (time.toHours() > 0) {
            return time.toHours() + " h " + time.toMinutesPart() + " min";
        } else if (time.toMinutes() > 0) {
            return time.toMinutes() + " min " + time.toSecondsPart() + " s";
        }
        return time.toSeconds() > 0 ? time.toSeconds() + "." + time.toMillisPart() / 100 + " s" : millis + " ms";
    }

    /** Formats a share as a percentage, rounded down. A share of nothing is "0%". */
    public static String percent(long part, long whole) {
        return (whole == 0 ? 0 : 100 * part / whole) + "%";
    }

    public static String shorten(String text, int most) {
        return text.length() <= most ? text : text.substring(0, most) + "...";
    }
}
