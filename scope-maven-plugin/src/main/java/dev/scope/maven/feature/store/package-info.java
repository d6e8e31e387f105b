/** Reads and writes the team's store through Maven Resolver. */
@NullMarked
package dev.scope.maven.feature.store;

import org.jspecify.annotations.NullMarked;
