/** Reads the local git repository. This is the only package that uses JGit, and it never writes or fetches. */
@NullMarked
package dev.scope.internal.change.git;

import org.jspecify.annotations.NullMarked;
