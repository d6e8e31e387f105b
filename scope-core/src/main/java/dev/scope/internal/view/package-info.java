/** Renders decisions for people and programs. */
@NullMarked
package dev.scope.internal.view;

import org.jspecify.annotations.NullMarked;
