/** Checks a policy for mistakes and false expectations, and writes a project's first policy. */
@NullMarked
package dev.scope.internal.feature.lint;

import org.jspecify.annotations.NullMarked;
