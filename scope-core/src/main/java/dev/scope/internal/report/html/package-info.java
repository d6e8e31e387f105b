/** Reports as pages: what they show, and their form as one self-contained HTML file. */
@NullMarked
package dev.scope.internal.report.html;

import org.jspecify.annotations.NullMarked;
