/** Puts views on the console, in files and in the CI system. */
@NullMarked
package dev.scope.maven.report;

import org.jspecify.annotations.NullMarked;
