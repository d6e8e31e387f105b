/** Helpers that know nothing of tests or builds. */
@NullMarked
package dev.scope.internal.support;

import org.jspecify.annotations.NullMarked;
