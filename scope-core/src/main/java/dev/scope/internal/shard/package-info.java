/** Splitting a selection across machines. */
@NullMarked
package dev.scope.internal.shard;

import org.jspecify.annotations.NullMarked;
