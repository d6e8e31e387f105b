/** Gathers git's changes, the policy and the reactor into an impact, for builds and goals alike. */
@NullMarked
package dev.scope.maven.selection;

import org.jspecify.annotations.NullMarked;
