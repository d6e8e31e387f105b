/** Which releases of a dependency a contract runs against, and how each ended. */
@NullMarked
package dev.scope.internal.feature.contract;

import org.jspecify.annotations.NullMarked;
