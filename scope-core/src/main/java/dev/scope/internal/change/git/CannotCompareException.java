package dev.scope.internal.change.git;

import dev.scope.internal.change.Fallback;

/** Ends a comparison early, with the reason for a full run. */
final class CannotCompareException extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Fallback fallback;

    CannotCompareException(Fallback fallback) {
        super(fallback.reason());
        this.fallback = fallback;
    }

    CannotCompareException(String reason, String remedy) {
        this(Fallback.unavailable(reason, remedy));
    }

    Fallback fallback() {
        return fallback;
    }
}
