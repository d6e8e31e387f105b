/** What the user asked of Scope, and of Maven. */
@NullMarked
package dev.scope.maven.settings;

import org.jspecify.annotations.NullMarked;
