package dev.scope.it.harness;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One edit that may break a test. */
public record Fault(Kind kind, String path, int start, int end, String replacement) {
    private static final String THROW = "if (Boolean.TRUE) { throw new Error(); } return";
    private static final String NO_FOLDER = "<directory>none</directory>";

    /** What is edited, in which files, and how often in ten faults. */
    public enum Kind {
        CODE(".*src/main/java/.*\\.java", 6),
        HELPER(".*src/test/java/(?!.*(Test|Tests|IT)\\.java).*\\.java", 1),
        RESOURCE(".*src/(main|test)/resources/.*\\.(txt|csv|html|xml|sql|properties|json|ya?ml)", 2),
        POM(".*pom\\.xml", 1);

        private final String paths;
        private final int share;

        Kind(String paths, int share) {
            this.paths = paths;
            this.share = share;
        }
    }

    /** Faults in the given files, in a seeded order that mixes the kinds. None comes twice. */
    public static List<Fault> possibleIn(Path root, List<String> paths, Random random) throws IOException {
        Map<Kind, Deque<Fault>> byKind = new EnumMap<>(Kind.class);
        for (Kind kind : Kind.values()) {
            List<Fault> found = new ArrayList<>();
            for (String path :
                    paths.stream().filter(one -> one.matches(kind.paths)).toList()) {
                found.addAll(in(kind, path, Files.readString(root.resolve(path), StandardCharsets.ISO_8859_1)));
            }
            Collections.shuffle(found, random);
            byKind.put(kind, new ArrayDeque<>(found));
        }
        List<Fault> mixed = new ArrayList<>();
        while (byKind.values().stream().anyMatch(left -> !left.isEmpty())) {
            byKind.forEach((kind, left) -> Stream.generate(left::poll)
                    .limit(kind.share)
                    .filter(Objects::nonNull)
                    .forEach(mixed::add));
        }
        return mixed;
    }

    private static List<Fault> in(Kind kind, String path, String text) {
        Map<String, String> edits = switch (kind) {
            case CODE, HELPER ->
                Map.of("(?m)(?<=^\\s{1,16})return(?= )", THROW, "(?<=static final int \\w{1,40} = )(?=\\d)", "1 + ");
            case RESOURCE -> Map.of("(?s)\\A.+", "<[(");
            case POM ->
                Map.of(
                        "(?<=Encoding>)UTF-8",
                        "ISO-8859-1",
                        "(?<=<build>)",
                        "<resources><resource>" + NO_FOLDER + "</resource></resources>",
                        "(?=</build>)",
                        "<testResources><testResource>" + NO_FOLDER + "</testResource></testResources>",
                        "(?=</properties>)",
                        "<argLine>-Duser.language=tr</argLine>");
        };
        return new TreeMap<>(edits)
                .entrySet().stream()
                        .flatMap(edit -> Pattern.compile(edit.getKey())
                                .matcher(text)
                                .results()
                                .map(at -> new Fault(kind, path, at.start(), at.end(), edit.getValue())))
                        .toList();
    }

    public void plant(Path root) throws IOException {
        String text = Files.readString(root.resolve(path), StandardCharsets.ISO_8859_1);
        Files.writeString(
                root.resolve(path),
                text.substring(0, start) + replacement + text.substring(end),
                StandardCharsets.ISO_8859_1);
    }
}
