package dev.scope.internal.footprint.bytecode;

import dev.scope.internal.support.files.Digest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The digest of one aspect of a class, such as its fields or its annotations.
 *
 * @param outline a short digest of each part, by how a message names it. It serves only to say what changed
 */
public record ClassView(String digest, Map<String, String> outline) {
    private static final int DIGEST_LENGTH = 4;

    /**
     * Returns the view of some declarations.
     *
     * @param context further text that enters the digest, but not the outline
     */
    static ClassView of(List<ClassDigests.Declaration> parts, Stream<String> context) {
        Map<String, String> outline = new LinkedHashMap<>();
        parts.forEach(part -> outline.merge(part.label(), part.digest(), String::concat));
        outline.replaceAll((label, digests) -> Digest.of(List.of(digests)).substring(0, DIGEST_LENGTH));
        return new ClassView(
                Digest.of(Stream.concat(context, parts.stream().map(ClassDigests.Declaration::digest))
                        .toList()),
                outline);
    }

    public static ClassView of(String digest) {
        return new ClassView(digest, Map.of());
    }

    /** Returns the outline in one line. No name in a class file can hold a semicolon. */
    public String outlineText() {
        return outline.entrySet().stream()
                .map(part -> part.getValue() + part.getKey())
                .collect(Collectors.joining(";"));
    }

    /**
     * Says how one {@linkplain #outlineText outline} became another, as in "gained the field notes", if they differ.
     */
    public static Optional<String> describeChange(String before, String after) {
        Map<String, String> old = parse(before);
        Map<String, String> now = parse(after);
        return Stream.of(
                        now.keySet().stream()
                                .filter(label -> !old.containsKey(label))
                                .map(label -> "gained " + label),
                        old.keySet().stream()
                                .filter(label -> !now.containsKey(label))
                                .map(label -> "lost " + label),
                        now.keySet().stream()
                                .filter(label -> !Objects.equals(now.get(label), old.get(label)))
                                .map(label -> "changed " + label))
                .flatMap(changes -> changes)
                .findFirst();
    }

    private static Map<String, String> parse(String text) {
        Map<String, String> outline = new LinkedHashMap<>();
        Stream.of(text.split(";", -1))
                .filter(part -> part.length() > DIGEST_LENGTH)
                .forEach(part -> outline.put(part.substring(DIGEST_LENGTH), part.substring(0, DIGEST_LENGTH)));
        return outline;
    }
}
