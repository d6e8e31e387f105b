/** Runs an execution's attempts, ends hung forks, and leaves true reports. */
@NullMarked
package dev.scope.maven.execution.supervisor;

import org.jspecify.annotations.NullMarked;
