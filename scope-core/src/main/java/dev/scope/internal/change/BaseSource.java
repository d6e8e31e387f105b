package dev.scope.internal.change;

/**
 * Where the base comes from: a revision that the user typed, a request that a CI system builds, or the default branch.
 * A {@link Fallback} says why there is no base.
 */
public sealed interface BaseSource permits Revision, ChangeRequest, LocalBase, Fallback {}
