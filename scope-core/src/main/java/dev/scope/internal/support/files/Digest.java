package dev.scope.internal.support.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;

/** Computes short digests of content: the first 12 bytes of its SHA-256, in hexadecimal. */
public final class Digest {
    private static final int BYTES = 12;

    private Digest() {}

    public static String of(byte[] content) {
        return text(sha256().digest(content));
    }

    public static String ofFile(Path file) throws IOException {
        try (DigestInputStream in = new DigestInputStream(Files.newInputStream(file), sha256())) {
            in.transferTo(OutputStream.nullOutputStream());
            return text(in.getMessageDigest().digest());
        }
    }

    private static String text(byte[] digest) {
        return HexFormat.of().formatHex(digest, 0, BYTES);
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns a digest of the parts, which depends on their order. */
    public static String of(Collection<String> parts) {
        return of(String.join("\0", parts).getBytes(UTF_8));
    }
}
