package dev.scope.internal.change;

import java.util.Optional;

/**
 * The base of a build on a developer's machine. Unlike any other base, it may be just what is checked out.
 *
 * @param named the base that the user named, or empty for the merge base with the default branch
 */
public record LocalBase(Optional<BaseSource> named) implements BaseSource {}
