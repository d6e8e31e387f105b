/** Helpers for files, JSON and text, and the protocol between the plugin and the agent. They use no other stage. */
@NullMarked
package dev.scope.internal.support;

import org.jspecify.annotations.NullMarked;
