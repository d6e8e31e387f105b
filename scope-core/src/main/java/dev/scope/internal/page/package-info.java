/** Reports as pages: what they show, and their form as one self-contained HTML file. */
@NullMarked
package dev.scope.internal.page;

import org.jspecify.annotations.NullMarked;
