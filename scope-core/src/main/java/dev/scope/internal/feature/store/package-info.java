/** Packs, unpacks and joins what a team's builds share through a Maven repository. */
@NullMarked
package dev.scope.internal.feature.store;

import org.jspecify.annotations.NullMarked;
