package dev.scope.it.fault;

/** A range of characters in a file. */
record Span(int start, int end) {
    static Span at(int offset) {
        return new Span(offset, offset);
    }

    String in(String text) {
        return text.substring(start, end);
    }
}
