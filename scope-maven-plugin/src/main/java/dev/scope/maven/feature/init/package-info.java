/** Sets Scope up in a project, for {@code scope:init}. */
@NullMarked
package dev.scope.maven.feature.init;

import org.jspecify.annotations.NullMarked;
