package dev.scope.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;

/** Fingerprints of content, by SHA-256. */
public final class Digest {
    private static final int BYTES = 12;

    private Digest() {}

    public static String of(byte[] content) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(content), 0, BYTES);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Of the parts in this order. */
    public static String of(Collection<String> parts) {
        return of(String.join("\0", parts).getBytes(UTF_8));
    }
}
