package dev.scope.internal.footprint.bytecode;

/**
 * A method or a field.
 *
 * @param key a method's name and descriptor, or a field's name
 */
public record Member(String owner, String key) {
    public static final String INITIALISER = "<clinit>()V";

    /** Reads what {@link #toString} wrote. */
    public static Member parse(String text) {
        int dot = text.indexOf('.');
        return new Member(text.substring(0, dot), text.substring(dot + 1));
    }

    public String name() {
        int end = key.indexOf('(');
        return end < 0 ? key : key.substring(0, end);
    }

    public boolean isConstructor() {
        return key.startsWith("<init>");
    }

    /**
     * Returns whether the key names a lambda. javac numbers the lambdas across a whole class, so Scope treats each as
     * part of the method that creates it.
     */
    public static boolean isLambda(String key) {
        return key.startsWith("lambda$");
    }

    // A record's own methods are slow until the JIT has compiled them, and the analysis calls these millions of times.
    @Override
    public boolean equals(Object other) {
        return other instanceof Member member && key.equals(member.key) && owner.equals(member.owner);
    }

    @Override
    public int hashCode() {
        return 31 * owner.hashCode() + key.hashCode();
    }

    @Override
    public String toString() {
        return owner + "." + key;
    }
}
