package dev.scope.internal.change.git;

import dev.scope.internal.project.path.ProjectPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;

/** The other names that symbolic links give to changed files. */
final class LinkAliases {
    private record SymbolicLink(String path, String target) {}

    private LinkAliases() {}

    /**
     * Adds to the changed paths every other name that a symbolic link gives to a changed file. All paths are relative
     * to {@code top}.
     */
    static void add(Path top, Collection<String> links, Set<String> changed, Set<String> folders) throws IOException {
        List<SymbolicLink> all = new ArrayList<>();
        for (String link : links) {
            Path file = top.resolve(link);
            if (Files.isSymbolicLink(file)) {
                Path resolved =
                        Files.exists(file) ? file.toRealPath() : file.resolveSibling(Files.readSymbolicLink(file));
                all.add(new SymbolicLink(link, ProjectPaths.of(top, resolved)));
            }
        }
        if (!all.isEmpty()) {
            List.copyOf(changed).forEach(path -> addNamesOf(path, top, all, changed, folders));
        }
    }

    /** Follows links to folders that hold other links, too. Each link gives one name, as links can form a circle. */
    private static void addNamesOf(
            String real, Path top, List<SymbolicLink> links, Set<String> changed, Set<String> folders) {
        Set<SymbolicLink> used = new HashSet<>();
        Queue<String> names = new ArrayDeque<>(List.of(real));
        boolean isFolder = folders.contains(real);
        while (!names.isEmpty()) {
            String path = names.remove();
            for (SymbolicLink link : links) {
                boolean inside = ProjectPaths.within(link.target, path);
                if ((inside || (isFolder && ProjectPaths.within(path, link.target))) && used.add(link)) {
                    String name = inside
                            ? ProjectPaths.join(
                                    link.path,
                                    ProjectPaths.of(top.resolve(link.target).normalize(), top.resolve(path)))
                            : link.path;
                    names.add(name);
                    changed.add(name);
                    if (isFolder) {
                        folders.add(name);
                    }
                }
            }
        }
    }
}
