/** From what a test JVM did, to all that each class would have used in a JVM of its own. */
@NullMarked
package dev.scope.internal.footprint.recording;

import org.jspecify.annotations.NullMarked;
