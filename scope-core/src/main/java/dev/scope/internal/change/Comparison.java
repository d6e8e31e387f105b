package dev.scope.internal.change;

/** The result of comparing a checkout with its base. */
public sealed interface Comparison permits ChangeSet, Fallback {}
