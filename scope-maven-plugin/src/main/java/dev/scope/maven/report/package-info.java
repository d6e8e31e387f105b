/** Publishes reports on the console, in files, in the Maven site and in the CI system. */
@NullMarked
package dev.scope.maven.report;

import org.jspecify.annotations.NullMarked;
