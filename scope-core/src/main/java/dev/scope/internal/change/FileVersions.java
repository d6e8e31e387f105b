package dev.scope.internal.change;

import java.util.Optional;

/**
 * A changed file's text before and after the change.
 *
 * @param before empty if the file was added
 * @param after empty if the file was deleted
 */
public record FileVersions(Optional<String> before, Optional<String> after) {}
