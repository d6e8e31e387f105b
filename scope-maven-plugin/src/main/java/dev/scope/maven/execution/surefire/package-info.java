/** The only package that touches the internals of Surefire and Failsafe. Every surprise there is an exception. */
@NullMarked
package dev.scope.maven.execution.surefire;

import org.jspecify.annotations.NullMarked;
