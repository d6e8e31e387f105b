/** Writes files atomically, locks folders, reads bundled resources, and computes digests. */
@NullMarked
package dev.scope.internal.support.files;

import org.jspecify.annotations.NullMarked;
