package dev.scope.internal.selection;

/**
 * Whether anything that a test class used has changed since its footprint was recorded.
 *
 * @param cause what changed, or empty if nothing did
 * @param text a clause whose subject is the test class
 * @param open what the class did that may hide an input from Scope, such as starting a process, or empty
 */
public record FootprintStatus(String cause, String text, String open) {
    public static final String UNCHANGED = "uses nothing that has changed since it passed";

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
