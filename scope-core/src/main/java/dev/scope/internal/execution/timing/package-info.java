/** How long test classes took, and the files that keep it. */
@NullMarked
package dev.scope.internal.execution.timing;

import org.jspecify.annotations.NullMarked;
