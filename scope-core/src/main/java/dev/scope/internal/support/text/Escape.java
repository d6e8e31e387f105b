package dev.scope.internal.support.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Keeps users' paths, names and refs plain text. */
public final class Escape {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]");
    private static final Pattern LOG_COMMAND = Pattern.compile("##(?=\\w*\\[)");
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*\\[\\]|~$@]|(?<![\\p{Alnum}])_|_(?![\\p{Alnum}])|:(?=//)|(?<=www)\\.");

    private Escape() {}

    /** One line that neither a terminal nor a CI runner takes for a command. */
    public static String console(String text) {
        return LOG_COMMAND.matcher(oneLine(text)).replaceAll("# #");
    }

    /** For use after other text on a line, or in a table cell. */
    public static String markdown(String text) {
        return entities(MARKUP.matcher(oneLine(text)).replaceAll("\\\\$0"));
    }

    /** For an element's text or an attribute in double quotes, in XML or HTML. */
    public static String xml(String text) {
        return entities(oneLine(text)).replace("\"", "&quot;");
    }

    private static String entities(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** Spells out control characters. */
    public static String oneLine(String text) {
        // A report has some 100,000 cells, nearly all of them plain.
        if (text.chars().allMatch(one -> one >= ' ' && one <= '~')) {
            return text;
        }
        return CONTROL.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        String.format("\\u%04x", (int) found.group().charAt(0))));
    }
}
