package dev.scope.internal.change.git;

import dev.scope.internal.project.path.ProjectPaths;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/** The other names that symbolic links give to changed files. */
final class LinkAliases {
    private LinkAliases() {}

    /**
     * Adds to the changed paths every other name that a symbolic link gives to a changed file. All paths are relative
     * to {@code top}.
     */
    static void add(Path top, Collection<String> links, Set<String> changed, Set<String> folders) throws IOException {
        List<String> real = List.copyOf(changed);
        for (String link : links) {
            Path file = top.resolve(link);
            if (!Files.isSymbolicLink(file)) {
                continue;
            }
            Path resolved = Files.exists(file) ? file.toRealPath() : file.resolveSibling(Files.readSymbolicLink(file));
            String target = ProjectPaths.of(top, resolved);
            for (String path : real) {
                if (ProjectPaths.within(target, path)) {
                    changed.add(ProjectPaths.join(link, ProjectPaths.of(resolved.normalize(), top.resolve(path))));
                } else if (folders.contains(path) && ProjectPaths.within(path, target)) {
                    changed.add(link);
                    folders.add(link);
                }
            }
        }
    }
}
