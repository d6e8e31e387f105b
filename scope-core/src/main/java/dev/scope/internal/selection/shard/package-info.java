/** Splits a selection across machines. */
@NullMarked
package dev.scope.internal.selection.shard;

import org.jspecify.annotations.NullMarked;
