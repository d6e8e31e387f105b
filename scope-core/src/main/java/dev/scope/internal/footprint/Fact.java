package dev.scope.internal.footprint;

/**
 * What a subject was when a class passed.
 *
 * @param value a digest, or a word such as "absent"
 * @param classDigest for a class, a digest of its bytes: while they are the same, it need not be parsed. Else empty
 */
public record Fact(Subject subject, String value, String classDigest) {
    /** The value of a path that is a folder. */
    static final String FOLDER = "folder";

    /** The value of a file whose content is ignored. */
    static final String VOLATILE = "volatile";
}
