/** What CI systems tell Scope, and what Scope tells them. */
@NullMarked
package dev.scope.internal.feature.ci;

import org.jspecify.annotations.NullMarked;
