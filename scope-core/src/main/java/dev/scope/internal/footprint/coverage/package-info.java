/** Keeps JaCoCo's probes for each test class, and carries those of skipped classes into a later build. */
@NullMarked
package dev.scope.internal.footprint.coverage;

import org.jspecify.annotations.NullMarked;
