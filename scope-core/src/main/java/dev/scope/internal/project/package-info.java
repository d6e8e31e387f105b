/** What the user declared: the policy, the modules of the build, and the paths that name their files. */
@NullMarked
package dev.scope.internal.project;

import org.jspecify.annotations.NullMarked;
