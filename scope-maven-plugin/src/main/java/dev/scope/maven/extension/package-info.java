/**
 * The lifecycle extension. Its components are declared in {@code META-INF/plexus/components.xml}, because Maven up to
 * 3.9.5 silently ignores annotated components that are compiled for Java 17.
 */
@NullMarked
package dev.scope.maven.extension;

import org.jspecify.annotations.NullMarked;
