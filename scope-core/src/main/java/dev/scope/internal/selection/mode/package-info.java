/** What the user can ask of a build beyond selection: an audit, a shard, or the reuse of evidence. */
@NullMarked
package dev.scope.internal.selection.mode;

import org.jspecify.annotations.NullMarked;
