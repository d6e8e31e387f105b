/**
 * Describes the project before any change is considered: its policy, its modules, the paths that name their files, and
 * the machine that builds it.
 */
@NullMarked
package dev.scope.internal.project;

import org.jspecify.annotations.NullMarked;
