/**
 * Works with CI systems: finds the base of a change request, writes job outputs and step summaries, and measures the
 * times of runs.
 */
@NullMarked
package dev.scope.internal.feature.ci;

import org.jspecify.annotations.NullMarked;
