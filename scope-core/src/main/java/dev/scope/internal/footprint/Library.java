package dev.scope.internal.footprint;

import java.nio.file.Path;

/**
 * A jar on the tests' class path that the build does not make.
 *
 * @param name the group and the artifact, and the type and classifier if it has any
 * @param modulesBefore how many of the project's other modules come before it on the class path
 */
public record Library(String name, String version, Path file, int modulesBefore) {}
