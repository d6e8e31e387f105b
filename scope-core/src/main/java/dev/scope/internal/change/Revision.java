package dev.scope.internal.change;

/** A base as the user typed it. */
public record Revision(String text) implements Origin {
    public static Origin typed(String text) {
        if (text.isBlank()) {
            return Fallback.noBase();
        }
        return text.matches("0{7,}(\\.\\.\\.)?")
                ? new Fallback(
                        Fallback.Cause.NO_BASE, "the base is all zeros, which CI systems report for a new branch", "")
                : new Revision(text);
    }
}
