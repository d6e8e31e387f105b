/** Reads the local repository. The only package that touches JGit; it never writes and never fetches. */
@NullMarked
package dev.scope.internal.change.git;

import org.jspecify.annotations.NullMarked;
