/** The parts of the gate and of contracts that need Maven. */
@NullMarked
package dev.scope.maven.feature;

import org.jspecify.annotations.NullMarked;
