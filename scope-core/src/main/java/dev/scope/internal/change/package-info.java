/** Values that say which paths changed since the base, or why that is not known. */
@NullMarked
package dev.scope.internal.change;

import org.jspecify.annotations.NullMarked;
