package dev.scope.internal.footprint.bytecode;

/** Something that a method's code names. The target's key is empty for a type. */
public record Reference(Kind kind, Member target) {
    /** How the code uses the target. */
    public enum Kind {
        TYPE,
        /** A string that could be the name of a class. */
        TEXT,
        CALL,
        VIRTUAL_CALL,
        GET_STATIC,
        PUT_STATIC
    }
}
