package dev.scope.internal.change;

/**
 * Where the base comes from: a revision that the user typed, or a request that a CI system builds. A {@link Fallback}
 * says why there is no base.
 */
public sealed interface BaseSource permits Revision, ChangeRequest, Fallback {}
