/** The files that Scope writes. */
@NullMarked
package dev.scope.internal.store;

import org.jspecify.annotations.NullMarked;
