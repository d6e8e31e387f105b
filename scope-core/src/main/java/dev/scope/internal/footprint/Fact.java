package dev.scope.internal.footprint;

import dev.scope.internal.support.files.Digest;
import java.util.List;

/**
 * The value that a subject had when a test class passed.
 *
 * @param value a digest, or a word such as "absent". A plus sign and a digest of the subject's context may follow, such
 *     as the links that lead to a file
 * @param classDigest a digest of the bytes of the subject's class, or empty if it has none. While those bytes stay the
 *     same, the class need not be parsed. Spring Boot's build information has such a second digest too
 * @param detail what a message needs to say how the subject changed, such as a library's version or a class's outline
 */
public record Fact(Subject subject, String value, String classDigest, String detail) {
    public Fact(Subject subject, String value, String classDigest) {
        this(subject, value, classDigest, "");
    }

    /** The value of a path that is a folder. */
    static final String FOLDER = "folder";

    /** The value of a file whose content is ignored. */
    static final String VOLATILE = "volatile";

    /** A value that no subject can have, so a fact with it always counts as changed. */
    static final String UNKNOWN = "unknown";

    private static final int DIGEST_LENGTH = 16;

    /** Returns the value of a subject with this content, in a context that is usually empty. */
    static String valueOf(String content, List<String> context) {
        return shorten(content) + (context.isEmpty() ? "" : "+" + shorten(Digest.of(context)));
    }

    static String shorten(String digest) {
        return digest.substring(0, Math.min(DIGEST_LENGTH, digest.length()));
    }

    /** Returns the value without its context. */
    String content() {
        int end = value.indexOf('+');
        return end < 0 ? value : value.substring(0, end);
    }

    /** Returns this fact with another content, in the same context. */
    Fact withContent(String content) {
        return new Fact(subject, content + value.substring(content().length()), classDigest);
    }
}
