/** The policy: what a project declares about its tests in {@code .mvn/scope.xml}. */
@NullMarked
package dev.scope.internal.project.policy;

import org.jspecify.annotations.NullMarked;
