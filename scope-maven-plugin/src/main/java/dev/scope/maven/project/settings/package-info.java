/** What the user asked of Scope, and of Maven. */
@NullMarked
package dev.scope.maven.project.settings;

import org.jspecify.annotations.NullMarked;
