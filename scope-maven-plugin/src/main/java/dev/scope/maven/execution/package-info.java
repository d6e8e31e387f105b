/** Runs test executions under supervision, and keeps their timings. */
@NullMarked
package dev.scope.maven.execution;

import org.jspecify.annotations.NullMarked;
