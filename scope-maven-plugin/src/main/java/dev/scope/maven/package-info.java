/** The goals. Each only translates Maven's parameters; the goals and properties are the contract, not these classes. */
@NullMarked
package dev.scope.maven;

import org.jspecify.annotations.NullMarked;
