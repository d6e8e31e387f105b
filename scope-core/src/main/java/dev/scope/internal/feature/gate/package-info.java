/** What earlier builds proved about a tree, and the gate that judges it. */
@NullMarked
package dev.scope.internal.feature.gate;

import org.jspecify.annotations.NullMarked;
