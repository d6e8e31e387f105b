package dev.scope.internal.project.policy;

/** A policy that cannot be used. The message names the file, the line, the cause and the fix. */
public final class PolicyException extends Exception {
    private static final long serialVersionUID = 1L;

    PolicyException(String message) {
        super(message);
    }

    PolicyException(String file, int line, String problem) {
        this("Invalid policy " + file + ", line " + line + ": " + problem);
    }
}
