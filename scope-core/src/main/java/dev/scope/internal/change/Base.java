package dev.scope.internal.change;

/**
 * The commit that changes are measured from.
 *
 * @param revision what the user asked for
 * @param commit the full id of the commit that the revision resolved to
 */
public record Base(String revision, String commit) {
    private static final int SHORT_ID = 7;

    public String describe() {
        String shortId = shorten(commit);
        return commit.startsWith(revision) ? shortId : shortId + " (" + revision + ")";
    }

    public static String shorten(String id) {
        return id.substring(0, Math.min(SHORT_ID, id.length()));
    }
}
