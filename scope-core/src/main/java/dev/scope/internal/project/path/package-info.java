/** Project paths: relative to the folder that holds {@code .mvn}, with forward slashes. */
@NullMarked
package dev.scope.internal.project.path;

import org.jspecify.annotations.NullMarked;
