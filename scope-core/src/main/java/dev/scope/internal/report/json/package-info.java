/** Writes and reads the stored form of a build report, {@code decision.json}. */
@NullMarked
package dev.scope.internal.report.json;

import org.jspecify.annotations.NullMarked;
