/** From changes to an impact, and from an impact to a verdict for each test class. */
@NullMarked
package dev.scope.internal.selection;

import org.jspecify.annotations.NullMarked;
