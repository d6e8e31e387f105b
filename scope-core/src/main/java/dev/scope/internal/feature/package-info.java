/** Tools that are built on selection and reports. None of them depends on another. */
@NullMarked
package dev.scope.internal.feature;

import org.jspecify.annotations.NullMarked;
