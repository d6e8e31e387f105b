/** Wording that messages share. */
@NullMarked
package dev.scope.internal.support.text;

import org.jspecify.annotations.NullMarked;
