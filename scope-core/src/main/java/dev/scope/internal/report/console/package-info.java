/** Turns reports and decisions into short summaries, for the console and for Markdown. */
@NullMarked
package dev.scope.internal.report.console;

import org.jspecify.annotations.NullMarked;
