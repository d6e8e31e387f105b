/** Lays out reports as pages of tables and charts, and renders a page as one self-contained HTML file. */
@NullMarked
package dev.scope.internal.report.html;

import org.jspecify.annotations.NullMarked;
