/** Applies a policy to past commits, to estimate how much test work it would have skipped. */
@NullMarked
package dev.scope.internal.feature.replay;

import org.jspecify.annotations.NullMarked;
