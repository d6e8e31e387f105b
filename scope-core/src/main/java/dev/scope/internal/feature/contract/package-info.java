/** Selects the releases of a dependency that a contract's tests run against. */
@NullMarked
package dev.scope.internal.feature.contract;

import org.jspecify.annotations.NullMarked;
