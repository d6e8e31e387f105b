/** Works out, from what a test JVM did, all that each test class would have used in a JVM of its own. */
@NullMarked
package dev.scope.internal.footprint.recording;

import org.jspecify.annotations.NullMarked;
