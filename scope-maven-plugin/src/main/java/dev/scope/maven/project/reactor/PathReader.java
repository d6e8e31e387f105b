package dev.scope.maven.project.reactor;

import dev.scope.internal.project.path.Glob;
import dev.scope.internal.project.path.ProjectPaths;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Reads text from one module's POM as project paths. Nothing has to exist: a deleted file is a change too, and a word
 * that is no path simply matches nothing.
 */
record PathReader(Path root, Path moduleFolder) {
    private static final Pattern EXPRESSION = Pattern.compile("[$@]\\{[^}]*}");
    private static final Pattern SEPARATORS = Pattern.compile("[\\s,;=\"']+");
    private static final Pattern QUOTED = Pattern.compile("([\"'])(.+?)\\1");
    private static final Pattern UP_TO_PATH = Pattern.compile("^(\\.{0,2}/)+");
    private static final int LONGEST_PATH = 4096;

    /**
     * Returns the value itself and each part of it that could be a path, as in "-Dspec=../api.yaml" or
     * "filesystem:sql".
     */
    static Set<String> candidates(String value) {
        Set<String> parts = new LinkedHashSet<>(List.of(value));
        parts.addAll(List.of(value.split("\\s*[,\\n]\\s*")));
        // A path can hold spaces, if it is quoted or ends the value.
        QUOTED.matcher(value).results().forEach(quoted -> parts.add(quoted.group(2)));
        List.copyOf(parts).forEach(part -> parts.add(part.replaceFirst("^[-\\w.]{2,}[=:](?!//)", "")));
        for (String word : SEPARATORS.split(value, -1)) {
            parts.add(word);
            if (!word.matches("\\w+://.*") || word.startsWith("file:")) {
                parts.addAll(List.of(word.split(":")));
            }
        }
        parts.removeIf(part -> part.isBlank() || part.length() > LONGEST_PATH || part.contains("\n"));
        // A pattern that starts with a wildcard filters some other folder, or class names.
        parts.removeIf(part -> new Glob(part).anchor().isEmpty());
        return parts;
    }

    /** Returns whether a pattern matches the module's whole folder. */
    boolean holdsModule(Glob glob) {
        return glob.equals(Glob.tree(glob.anchor())) && ProjectPaths.within(glob.anchor(), projectPath(""));
    }

    /** Returns the project path of a file that Maven has resolved. */
    String projectPath(String file) {
        return ProjectPaths.of(root, real(moduleFolder.resolve(file)));
    }

    /**
     * Returns a pattern for all the files that the text names, or empty if the text says nothing about where they are.
     */
    Optional<Glob> read(String text) {
        String slashed = text.replace('\\', '/');
        String pattern = EXPRESSION.matcher(slashed).replaceAll("*");
        if (EXPRESSION.matcher(slashed).lookingAt()) {
            // The start is only known during the build, so the rest may lie anywhere.
            String rest = UP_TO_PATH.matcher(pattern.substring(1)).replaceFirst("");
            boolean namesSomething = pattern.startsWith("*/") && rest.matches(".*\\w.*");
            return namesSomething ? Optional.of(Glob.tree("**/" + rest)) : Optional.empty();
        }
        String anchor = new Glob(pattern).anchor();
        String rest = UP_TO_PATH.matcher(pattern.substring(anchor.length())).replaceFirst("");
        try {
            Path start = real(moduleFolder.resolve(anchor));
            if (start.getParent() == null || (anchor.isEmpty() && pattern.startsWith("/"))) {
                return Optional.empty();
            }
            if (root.startsWith(start) && !root.equals(start)) {
                return Optional.of(Glob.tree(rest.isEmpty() ? "" : "**/" + rest));
            }
            return Optional.of(Glob.tree(ProjectPaths.join(ProjectPaths.of(root, start), rest)));
        } catch (IllegalArgumentException invalidOrOnAnotherDrive) {
            return Optional.empty();
        }
    }

    /**
     * Normalises a path, and resolves its links if it is outside the root, as Maven may know the project by a path
     * through a symbolic link.
     */
    private Path real(Path path) {
        Path normal = path.normalize();
        return normal.startsWith(root) ? normal : ProjectPaths.canonical(normal);
    }
}
