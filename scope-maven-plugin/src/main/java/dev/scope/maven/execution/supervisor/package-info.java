/** Runs an execution's attempts, ends hung forks, and leaves reports that match the final results. */
@NullMarked
package dev.scope.maven.execution.supervisor;

import org.jspecify.annotations.NullMarked;
