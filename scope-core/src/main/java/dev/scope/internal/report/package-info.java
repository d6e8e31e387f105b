/** How a build is shown: its model, and that model as JSON, on the console and as HTML. */
@NullMarked
package dev.scope.internal.report;

import org.jspecify.annotations.NullMarked;
