package dev.scope.internal.change;

/** Where the base comes from. A fallback says why there is none. */
public sealed interface Origin permits Revision, Request, Fallback {}
