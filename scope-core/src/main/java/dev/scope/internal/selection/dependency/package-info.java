/** Reads compiled test classes, to find which can run at all, and which other classes each needs beside it. */
@NullMarked
package dev.scope.internal.selection.dependency;

import org.jspecify.annotations.NullMarked;
