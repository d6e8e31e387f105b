/**
 * Stores the evidence of earlier builds, and decides whether it proves every required test execution and check for the
 * current checkout.
 */
@NullMarked
package dev.scope.internal.feature.gate;

import org.jspecify.annotations.NullMarked;
