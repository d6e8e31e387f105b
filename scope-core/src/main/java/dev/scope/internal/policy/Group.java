package dev.scope.internal.policy;

import dev.scope.internal.path.Globs;

/** Expensive tests, and all that they depend on. */
public record Group(String name, Globs tests, Globs inputs) {}
