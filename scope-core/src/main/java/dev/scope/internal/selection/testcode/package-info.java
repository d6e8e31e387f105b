/** Reads test code to find what each source declares, and which test code refers to which. */
@NullMarked
package dev.scope.internal.selection.testcode;

import org.jspecify.annotations.NullMarked;
