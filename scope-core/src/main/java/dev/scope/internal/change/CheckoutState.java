package dev.scope.internal.change;

/**
 * The commit, the tree and the uncommitted changes that a build tests.
 *
 * @param uncommitted a digest of the files that differ from the tree, or that git was told not to check; empty if there
 *     are none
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
