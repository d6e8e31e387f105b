package dev.scope.it.fault;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.it.harness.Command;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The sources, resources and POMs that git tracks, as they were before any fault. Edits start from that text. */
final class TrackedText {
    /** Matches comments and literals whole, so that its group matches only the identifiers outside them. */
    private static final Pattern TOKEN = Pattern.compile("//.*|(?s:/\\*.*?\\*/|\"\"\".*?\"\"\")"
            + "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]|\\\\.)*+'|([\\w$]+)");

    private final Path root;
    private final Map<String, String> texts = new TreeMap<>();
    private final Map<String, Integer> identifiers = new HashMap<>();

    TrackedText(Path root) {
        this.root = root;
        for (String path : git("ls-files", "-z").output().split("\0")) {
            if (path.matches("(.*/)?(src/.*|pom\\.xml)") && Files.isRegularFile(root.resolve(path))) {
                readIfText(path);
            }
        }
        paths(".*\\.java")
                .flatMap(path -> TOKEN.matcher(text(path)).results())
                .filter(token -> token.group(1) != null)
                .forEach(token -> identifiers.merge(token.group(1), 1, Integer::sum));
    }

    private void readIfText(String path) {
        try {
            byte[] bytes = Files.readAllBytes(root.resolve(path));
            String text = new String(bytes, UTF_8);
            if (Arrays.equals(bytes, text.getBytes(UTF_8))) {
                texts.put(path, text);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Command.Result git(String... words) {
        List<String> command = Stream.concat(Stream.of("git"), Stream.of(words)).toList();
        return Command.start(root, Map.of(), command).finish();
    }

    Stream<String> paths(String pattern) {
        return texts.keySet().stream().filter(Pattern.compile(pattern).asMatchPredicate());
    }

    String text(String path) {
        return texts.get(path);
    }

    /** Returns whether all the uses of an identifier in the Java sources are within the given code. */
    boolean isUsedOnlyIn(String code, String identifier) {
        return identifiers.getOrDefault(identifier, 0)
                == TOKEN.matcher(code)
                        .results()
                        .filter(token -> identifier.equals(token.group(1)))
                        .count();
    }

    /** Renames an identifier, but not in strings, as a refactoring tool does. */
    static String renamed(String code, String identifier, String name) {
        return TOKEN.matcher(code)
                .replaceAll(
                        token -> Matcher.quoteReplacement(identifier.equals(token.group(1)) ? name : token.group()));
    }

    void renameEverywhere(String identifier, String name) {
        paths(".*\\.java")
                .filter(path -> text(path).contains(identifier))
                .forEach(path -> write(path, renamed(text(path), identifier, name)));
    }

    /** Returns the fault that replaces a part of a file. */
    Fault edit(Fault.Kind kind, String path, String what, Span span, String replacement) {
        String text = text(path);
        return Fault.of(
                kind,
                path,
                what + " at offset " + span.start(),
                () -> write(path, text.substring(0, span.start()) + replacement + text.substring(span.end())));
    }

    /** Returns the fault that exchanges two parts of a file, which must not overlap. */
    Fault swap(Fault.Kind kind, String path, Span first, Span second) {
        String text = text(path);
        String swapped = second.in(text) + text.substring(first.end(), second.start()) + first.in(text);
        return edit(kind, path, "swap with the next", new Span(first.start(), second.end()), swapped);
    }

    void write(String path, String text) {
        try {
            Files.createDirectories(root.resolve(path).getParent());
            Files.writeString(root.resolve(path), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    void delete(String path) {
        try {
            Files.delete(root.resolve(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
