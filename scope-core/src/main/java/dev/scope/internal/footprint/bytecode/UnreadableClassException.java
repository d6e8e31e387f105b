package dev.scope.internal.footprint.bytecode;

/** A class file that is damaged, or too new for this release. */
public final class UnreadableClassException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnreadableClassException(String type, RuntimeException cause) {
        super(type + ".class cannot be read (" + cause.getMessage() + ")", cause);
    }
}
