package dev.scope.internal.selection;

/**
 * What a test class's footprint says.
 *
 * @param cause what broke it, or empty if it holds
 * @param text a clause whose subject is the test class
 * @param open what the class did that may hide an input, or empty
 */
public record Bearing(String cause, String text, String open) {
    public static Bearing broken(String cause, String text) {
        return new Bearing(cause, text, "");
    }

    public static Bearing holding(String text, String open) {
        return new Bearing("", text, open);
    }

    public boolean holds() {
        return cause.isEmpty();
    }
}
