/** Turns a change set into an impact, and an impact into a verdict for each test class. */
@NullMarked
package dev.scope.internal.selection;

import org.jspecify.annotations.NullMarked;
