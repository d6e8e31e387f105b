package dev.scope.internal.change;

/** Where the base comes from. A fallback says why there is none. */
public sealed interface BaseSource permits Revision, ChangeRequest, Fallback {}
