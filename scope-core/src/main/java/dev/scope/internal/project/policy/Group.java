package dev.scope.internal.project.policy;

import dev.scope.internal.project.path.Globs;

/** A named set of expensive test classes, and all the paths that they depend on. */
public record Group(String name, Globs tests, Globs inputs) {}
