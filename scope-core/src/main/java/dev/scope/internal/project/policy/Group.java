package dev.scope.internal.project.policy;

import dev.scope.internal.project.path.Globs;

/** Expensive tests, and all that they depend on. */
public record Group(String name, Globs tests, Globs inputs) {}
