/** Testing a policy, and writing a first one. */
@NullMarked
package dev.scope.internal.check;

import org.jspecify.annotations.NullMarked;
