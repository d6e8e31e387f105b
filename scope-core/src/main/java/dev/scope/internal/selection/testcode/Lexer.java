package dev.scope.internal.selection.testcode;

/** Splits Java, Kotlin, Groovy or Scala into just enough tokens to outline it. Comments are dropped. */
final class Lexer {
    /** Receives the tokens in order. */
    interface Listener {
        /** Receives an identifier, a keyword or a dotted name. The name of an annotation starts with "@". */
        void word(String word);

        /** Receives the text between a literal's quotes. */
        void literal(String text);

        void symbol(char symbol);
    }

    private final String text;
    private final Listener listener;
    private int at;

    private Lexer(String text, Listener listener) {
        this.text = text;
        this.listener = listener;
    }

    static void lex(String text, Listener listener) {
        Lexer lexer = new Lexer(text, listener);
        while (lexer.at < text.length()) {
            lexer.token();
        }
    }

    private void token() {
        char first = text.charAt(at);
        if (first == '/' && text.startsWith("//", at)) {
            skipPast("\n");
        } else if (first == '/' && text.startsWith("/*", at)) {
            skipPast("*/");
        } else if (first == '"' || first == '\'' || first == '`') {
            literal(first);
        } else if (first == '@' || isWordPart(first)) {
            word();
        } else {
            at++;
            if (!Character.isWhitespace(first)) {
                listener.symbol(first);
            }
        }
    }

    private void skipPast(String end) {
        int found = text.indexOf(end, at + 2);
        at = found < 0 ? text.length() : found + end.length();
    }

    private void literal(char quote) {
        String triple = String.valueOf(quote).repeat(3);
        boolean block = text.startsWith(triple, at);
        String delimiter = block ? triple : String.valueOf(quote);
        int start = at + delimiter.length();
        int end = start;
        while (end < text.length() && !text.startsWith(delimiter, end) && (block || text.charAt(end) != '\n')) {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        listener.literal(text.substring(start, Math.min(end, text.length())));
        at = end + delimiter.length();
    }

    private void word() {
        int start = at++;
        while (at < text.length() && isWordPart(text.charAt(at))) {
            at++;
        }
        listener.word(text.substring(start, at));
    }

    private static boolean isWordPart(char character) {
        return character == '.' || isIdentifierPart(character);
    }

    /**
     * Returns whether a character can be part of a name. A byte order mark cannot: Java calls it an "ignorable"
     * identifier part, but it must not join the first word. Most characters are small letters, so they come first.
     */
    static boolean isIdentifierPart(char character) {
        return (character >= 'a' && character <= 'z')
                || (Character.isJavaIdentifierPart(character) && !Character.isIdentifierIgnorable(character));
    }
}
