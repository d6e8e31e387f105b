package dev.scope.internal.footprint;

/**
 * The value that a subject had when a test class passed.
 *
 * @param value a digest, or a word such as "absent"
 * @param classDigest a digest of the bytes of the subject's class, or empty if it has none. While those bytes stay the
 *     same, the class need not be parsed
 */
public record Fact(Subject subject, String value, String classDigest) {
    /** The value of a path that is a folder. */
    static final String FOLDER = "folder";

    /** The value of a file whose content is ignored. */
    static final String VOLATILE = "volatile";
}
