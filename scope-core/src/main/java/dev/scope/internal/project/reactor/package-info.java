/** The modules of a build: which paths each is made from, and how they depend on each other. */
@NullMarked
package dev.scope.internal.project.reactor;

import org.jspecify.annotations.NullMarked;
