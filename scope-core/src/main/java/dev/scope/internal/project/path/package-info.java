/**
 * Project paths, and patterns over them. A project path is relative to the folder that holds {@code .mvn}, and has
 * forward slashes.
 */
@NullMarked
package dev.scope.internal.project.path;

import org.jspecify.annotations.NullMarked;
