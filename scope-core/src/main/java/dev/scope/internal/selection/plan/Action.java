package dev.scope.internal.selection.plan;

/** What a pruned build does in a module, from the most to the least. */
public enum Action {
    /** The goals run, with tests selected as usual. */
    BUILD,
    /** Only what another module needs from it is made. */
    SUPPLY,
    /** Only its checks of source text run. */
    CHECK,
    /** None of its goals run, apart from cleaning. */
    OMIT
}
