/** Reads how each module is built, and records that. */
@NullMarked
package dev.scope.maven.footprint.module;

import org.jspecify.annotations.NullMarked;
