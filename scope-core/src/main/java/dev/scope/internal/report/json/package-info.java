/** Writes and reads the stored forms of a build report ({@code decision.json}) and of evidence. */
@NullMarked
package dev.scope.internal.report.json;

import org.jspecify.annotations.NullMarked;
