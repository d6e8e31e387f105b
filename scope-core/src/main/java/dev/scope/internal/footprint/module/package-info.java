/** Records how each module was built, so that its footprints can be judged before it is compiled. */
@NullMarked
package dev.scope.internal.footprint.module;

import org.jspecify.annotations.NullMarked;
