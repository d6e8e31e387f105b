package dev.scope.internal.footprint.bytecode;

/** Thrown for a class file that is damaged, or too new for this release of Scope. */
public final class UnreadableClassException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnreadableClassException(String type, RuntimeException cause) {
        super(type + ".class cannot be read (" + cause.getMessage() + ")", cause);
    }
}
