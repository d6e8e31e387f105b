/** Wording that messages share. */
@NullMarked
package dev.scope.internal.text;

import org.jspecify.annotations.NullMarked;
