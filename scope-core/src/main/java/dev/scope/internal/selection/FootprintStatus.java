package dev.scope.internal.selection;

/**
 * What a test class's footprint says.
 *
 * @param cause what broke it, or empty if it holds
 * @param text a clause whose subject is the test class
 * @param open what the class did that may hide an input, or empty
 */
public record FootprintStatus(String cause, String text, String open) {
    public static FootprintStatus changed(String cause, String text) {
        return new FootprintStatus(cause, text, "");
    }

    public static FootprintStatus unchanged(String text, String open) {
        return new FootprintStatus("", text, open);
    }

    public boolean isUnchanged() {
        return cause.isEmpty();
    }
}
