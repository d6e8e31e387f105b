/**
 * Scope as a library: start at {@link dev.scope.Scope}. This package is the whole supported API. The packages under
 * {@code dev.scope.internal} serve the Maven plugin, and change without notice.
 */
@NullMarked
package dev.scope;

import org.jspecify.annotations.NullMarked;
