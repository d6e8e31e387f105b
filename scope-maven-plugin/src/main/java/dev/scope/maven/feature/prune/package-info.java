/** Plans which modules and goals a build needs, and leaves out the rest. */
@NullMarked
package dev.scope.maven.feature.prune;

import org.jspecify.annotations.NullMarked;
