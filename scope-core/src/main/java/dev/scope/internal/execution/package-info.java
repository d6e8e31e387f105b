/** Attempts at an execution, the retry table, and the outcome of every class. */
@NullMarked
package dev.scope.internal.execution;

import org.jspecify.annotations.NullMarked;
