package dev.scope.internal.project.policy;

import dev.scope.internal.project.path.Globs;

/**
 * Tests that must pass against each release of a dependency.
 *
 * @param artifact the dependency, as groupId:artifactId
 * @param siblings patterns over groupId:artifactId, for artifacts that are released together with the dependency
 */
public record Contract(String name, String artifact, String range, Globs siblings, Globs tests, Globs inputs) {}
