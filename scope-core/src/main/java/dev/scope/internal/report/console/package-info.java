/** Renders decisions for people and programs. */
@NullMarked
package dev.scope.internal.report.console;

import org.jspecify.annotations.NullMarked;
