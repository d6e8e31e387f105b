/** Checks and records the footprints of a build's test executions. */
@NullMarked
package dev.scope.maven.footprint;

import org.jspecify.annotations.NullMarked;
