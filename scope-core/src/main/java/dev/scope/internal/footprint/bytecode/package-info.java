/** The classes and resources on a test class path: their digests, and what their code refers to. */
@NullMarked
package dev.scope.internal.footprint.bytecode;

import org.jspecify.annotations.NullMarked;
