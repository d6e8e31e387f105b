/** Footprints: what each test class depended on when it last passed, and whether that still holds. */
@NullMarked
package dev.scope.internal.footprint;

import org.jspecify.annotations.NullMarked;
