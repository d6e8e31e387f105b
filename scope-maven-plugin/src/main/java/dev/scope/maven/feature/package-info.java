/** The parts of contracts, the gate, {@code scope:init}, pruning and the store that need Maven. */
@NullMarked
package dev.scope.maven.feature;

import org.jspecify.annotations.NullMarked;
