/** Testing a policy, and writing a first one. */
@NullMarked
package dev.scope.internal.feature.lint;

import org.jspecify.annotations.NullMarked;
