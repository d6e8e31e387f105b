/** Records what a build proves, and finds what the gate requires. */
@NullMarked
package dev.scope.maven.feature.gate;

import org.jspecify.annotations.NullMarked;
