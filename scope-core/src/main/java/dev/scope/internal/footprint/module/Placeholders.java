package dev.scope.internal.footprint.module;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toSet;

import dev.scope.internal.project.reactor.Input;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.selection.testcode.ClassNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the properties that the files of each module name, as in {@code ${db.version}}. Any plugin may fill those in. */
public final class Placeholders {
    /** Starts the name of an environment variable. */
    public static final String VARIABLE = "env.";

    private static final Pattern PLACEHOLDER = Pattern.compile("\\$\\{([\\w.-]++)}|@([\\w.-]++)@");
    private static final Pattern COMPILED_SOURCE = Pattern.compile("(^|/)src/\\w+/(java|kotlin|groovy|scala)/");
    private static final long MOST_BYTES = 4 << 20;

    private Placeholders() {}

    /**
     * Returns the names in these files, by the modules that have a file as an input or hold it. A variable counts only in an
     * input, as a CI system's own files name some that differ at every build.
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

    /** Maven fills in a POM before Scope sees it. */
    private static boolean mayBeFiltered(Reactor reactor, String path) {
        return !(ClassNames.isSource(path) && COMPILED_SOURCE.matcher(path).find())
                && reactor.roles(path).values().stream().noneMatch(roles -> roles.contains(Input.Role.POM));
    }

    private static Set<String> in(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
            return Set.of();
        }
        return PLACEHOLDER
                .matcher(Files.readString(file, ISO_8859_1))
                .results()
                .map(found -> Objects.requireNonNullElse(found.group(1), found.group(2)))
                .collect(toSet());
    }
}
