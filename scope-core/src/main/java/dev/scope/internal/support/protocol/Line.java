package dev.scope.internal.support.protocol;

import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;

/**
 * Encodes and decodes a line of a ledger, a trace or the recorder's configuration. A line is a list of URL-encoded
 * words with spaces between them.
 */
public final class Line {
    private static final String CHARSET = "UTF-8";

    private Line() {}

    /** Returns the words as one line, with its line break. */
    public static String encode(List<String> words) {
        StringBuilder line = new StringBuilder();
        try {
            for (String word : words) {
                line.append(URLEncoder.encode(word, CHARSET)).append(' ');
            }
        } catch (UnsupportedEncodingException e) {
            throw new AssertionError(e);
        }
        line.setCharAt(line.length() - 1, '\n');
        return line.toString();
    }

    /**
     * Returns the words of a line that is given without its line break. Throws {@link IllegalArgumentException} if the
     * line is damaged.
     */
    public static List<String> decode(String line) {
        List<String> words = new ArrayList<>();
        try {
            for (String word : line.split(" ", -1)) {
                words.add(URLDecoder.decode(word, CHARSET));
            }
        } catch (UnsupportedEncodingException e) {
            throw new AssertionError(e);
        }
        return words;
    }
}
