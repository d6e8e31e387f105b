/** Translates Maven's projects into Scope's reactor. Wherever a POM can be read in two ways, both count. */
@NullMarked
package dev.scope.maven.project.reactor;

import org.jspecify.annotations.NullMarked;
