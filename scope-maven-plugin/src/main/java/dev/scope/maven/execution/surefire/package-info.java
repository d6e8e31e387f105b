/**
 * The only package that touches the internals of Surefire and Failsafe. Anything unexpected in them causes an
 * exception.
 */
@NullMarked
package dev.scope.maven.execution.surefire;

import org.jspecify.annotations.NullMarked;
