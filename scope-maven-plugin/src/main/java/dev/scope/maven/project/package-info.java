/** Reads what the user declared from Maven's session: Scope's settings, and the modules. */
@NullMarked
package dev.scope.maven.project;

import org.jspecify.annotations.NullMarked;
