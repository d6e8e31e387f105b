package dev.scope.internal.change;

/** A base as the user typed it. */
public record Revision(String text) implements BaseSource {
    public static BaseSource typed(String text) {
        if (text.isBlank()) {
            return Fallback.noBase();
        }
        return text.matches("0{7,}(\\.\\.\\.)?")
                ? Fallback.byDesign("the base is all zeros, which CI systems report for a new branch", "")
                : new Revision(text);
    }
}
