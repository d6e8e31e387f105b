package dev.scope.maven.project.settings;

import dev.scope.internal.support.text.Escape;

/** A mistake in how Scope is used. It stops the build, and its message says what to change. */
public final class UsageException extends Exception {
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(Escape.console(message));
    }
}
