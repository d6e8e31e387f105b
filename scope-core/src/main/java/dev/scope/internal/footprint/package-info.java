/** Footprints: what each test class depended on when it last passed, and whether any of that has changed. */
@NullMarked
package dev.scope.internal.footprint;

import org.jspecify.annotations.NullMarked;
