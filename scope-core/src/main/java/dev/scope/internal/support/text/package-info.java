/** Formats, escapes and compares the text of messages and stored files. */
@NullMarked
package dev.scope.internal.support.text;

import org.jspecify.annotations.NullMarked;
