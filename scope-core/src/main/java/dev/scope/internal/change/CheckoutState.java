package dev.scope.internal.change;

/**
 * What a build tests.
 *
 * @param uncommitted a digest of the files that differ from the tree, or that git does not watch; empty if none do
 */
public record CheckoutState(String commit, String tree, String uncommitted) {
    public boolean isClean() {
        return uncommitted.isEmpty();
    }

    public String describe() {
        return "commit " + Base.shorten(commit) + ", tree " + Base.shorten(tree)
                + (isClean() ? "" : ", with uncommitted changes");
    }
}
