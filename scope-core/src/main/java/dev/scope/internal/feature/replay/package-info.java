/** Applying today's policy to past commits. */
@NullMarked
package dev.scope.internal.feature.replay;

import org.jspecify.annotations.NullMarked;
