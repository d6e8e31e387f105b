/** Decides what a pruned build does in each module. */
@NullMarked
package dev.scope.internal.selection.plan;

import org.jspecify.annotations.NullMarked;
