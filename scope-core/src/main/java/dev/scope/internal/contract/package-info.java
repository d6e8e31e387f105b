/** Which releases of a dependency a contract runs against, and how each ended. */
@NullMarked
package dev.scope.internal.contract;

import org.jspecify.annotations.NullMarked;
