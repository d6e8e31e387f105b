package dev.scope.internal.footprint.module;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.scope.internal.project.reactor.Input;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.selection.testcode.ClassNames;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the properties that the files of each module name, as in {@code ${db.version}}. Any plugin may fill those in.
 */
public final class Placeholders {
    /** The prefix of a placeholder that names an environment variable. */
    public static final String VARIABLE = "env.";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([\\w.-]++)}|@([\\w.-]++)@");
    private static final Pattern COMPILED_SOURCE = Pattern.compile("(^|/)src/\\w+/(java|kotlin|groovy|scala)/");
    private static final int BLOCK = 1 << 20;
    private static final int LONGEST_PLACEHOLDER = 1 << 10;

    private Placeholders() {}

    /**
     * Returns the names in these files, by the modules that have a file as an input or hold it. A variable counts only
     * in an input, as a CI system's own files name some that differ at every build.
     */
    public static Map<String, Set<String>> byModule(Reactor reactor, Path root, Collection<String> paths)
            throws IOException {
        Map<String, Set<String>> names = new HashMap<>();
        for (String path : paths) {
            Set<String> found = mayBeFiltered(reactor, path) ? in(root.resolve(path)) : Set.of();
            for (String name : found) {
                Stream<String> holders = name.startsWith(VARIABLE) ? Stream.empty() : reactor.holders(path).stream();
                Stream.concat(reactor.roles(path).keySet().stream(), holders)
                        .forEach(module -> names.computeIfAbsent(module, first -> new TreeSet<>())
                                .add(name));
            }
        }
        return names;
    }

    /**
     * Returns whether a plugin may fill in a file's placeholders. Compiled sources are left out, and so are POMs, which
     * Maven fills in before Scope sees them.
     */
    private static boolean mayBeFiltered(Reactor reactor, String path) {
        return !(ClassNames.isSource(path) && COMPILED_SOURCE.matcher(path).find())
                && reactor.roles(path).values().stream().noneMatch(roles -> roles.contains(Input.Role.POM));
    }

    /** Returns the names in a file. It is read in overlapping blocks, as it may be large. */
    private static Set<String> in(Path file) throws IOException {
        Set<String> names = new HashSet<>();
        if (Files.isRegularFile(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                String text = "";
                for (byte[] block = in.readNBytes(BLOCK); block.length > 0; block = in.readNBytes(BLOCK)) {
                    text = text.substring(Math.max(0, text.length() - LONGEST_PLACEHOLDER))
                            + new String(block, ISO_8859_1);
                    PLACEHOLDER
                            .matcher(text)
                            .results()
                            .forEach(found -> names.add(Objects.requireNonNullElse(found.group(1), found.group(2))));
                }
            }
        }
        return names;
    }
}
