/** Reads and writes JSON files, with a format version and a size limit. */
@NullMarked
package dev.scope.internal.support.json;

import org.jspecify.annotations.NullMarked;
