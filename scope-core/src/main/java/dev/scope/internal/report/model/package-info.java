/** What a build decided and ran, as plain values that every view shows and {@code decision.json} stores. */
@NullMarked
package dev.scope.internal.report.model;

import org.jspecify.annotations.NullMarked;
