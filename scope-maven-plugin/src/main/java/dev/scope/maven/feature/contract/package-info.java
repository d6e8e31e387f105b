/** Runs a contract's tests with each release of its dependency on the class path. */
@NullMarked
package dev.scope.maven.feature.contract;

import org.jspecify.annotations.NullMarked;
