package dev.scope.internal.support.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Escapes users' paths, names and refs, so that every kind of output shows them as plain text. */
public final class Escape {
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]");
    private static final Pattern LOG_COMMAND = Pattern.compile("##(?=\\w*\\[)");
    private static final Pattern MARKUP =
            Pattern.compile("[\\\\`*\\[\\]|~$@]|(?<![\\p{Alnum}])_|_(?![\\p{Alnum}])|:(?=//)|(?<=www)\\.");

    private Escape() {}

    /** Returns the text as one line that neither a terminal nor a CI runner takes for a command. */
    public static String console(String text) {
        return LOG_COMMAND.matcher(oneLine(text)).replaceAll("# #");
    }

    /**
     * Escapes text for Markdown. The result is safe in a table cell or after other text, but not at the start of a
     * line.
     */
    public static String markdown(String text) {
        return entities(MARKUP.matcher(oneLine(text)).replaceAll("\\\\$0"));
    }

    /** Escapes text for an element's content or an attribute in double quotes, in XML or HTML. */
    public static String xml(String text) {
        return entities(oneLine(text)).replace("\"", "&quot;");
    }

    private static String entities(String text) {
        return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }

    /** Returns the text with control characters, line breaks included, spelled out as Unicode escapes. */
    public static String oneLine(String text) {
        if (isPrintableAscii(text)) {
            return text;
        }
        return CONTROL.matcher(text)
                .replaceAll(found -> Matcher.quoteReplacement(
                        String.format("\\u%04x", (int) found.group().charAt(0))));
    }

    /** A report has some 100,000 cells, nearly all of them plain, so this check avoids both a pattern and a stream. */
    private static boolean isPrintableAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return false;
            }
        }
        return true;
    }
}
