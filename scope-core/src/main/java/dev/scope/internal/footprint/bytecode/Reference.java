package dev.scope.internal.footprint.bytecode;

/** Something that a method's code names. The target's key is empty for a type. */
public record Reference(Kind kind, Member target) {
    /** How the code uses the target. */
    public enum Kind {
        TYPE,
        /** A class literal. */
        LITERAL,
        /** A string that could be the name of a class. */
        TEXT,
        CALL,
        VIRTUAL_CALL,
        STATIC_FIELD,
        FIELD
    }

    public boolean isCall() {
        return kind == Kind.CALL || kind == Kind.VIRTUAL_CALL;
    }
}
