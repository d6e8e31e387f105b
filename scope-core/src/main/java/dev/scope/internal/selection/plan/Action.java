package dev.scope.internal.selection.plan;

/** What a pruned build does in a module, from the most to the least. */
public enum Action {
    BUILD,
    SUPPLY,
    CHECK,
    OMIT
}
