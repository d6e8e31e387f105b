package dev.scope.internal.feature.lint;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.scope.internal.change.Base;
import dev.scope.internal.change.ChangeSet;
import dev.scope.internal.change.FileVersions;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.testcode.ClassNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Works out the impact that a change to one path would have, without asking git. */
public final class SimulatedChange {
    private SimulatedChange() {}

    /**
     * Returns the impact of a change to a path as the user typed it. An existing source is taken to keep its text, and
     * a missing one to declare a class of its name. A folder stands for a new file in it.
     */
    public static Impact impactOf(String typed, Policy policy, Reactor reactor, Path root) throws IOException {
        String named = ProjectPaths.of(root, root.resolve(typed.replace('\\', '/')));
        String path = typed.endsWith("/") || Files.isDirectory(root.resolve(named))
                ? ProjectPaths.join(named, "new-file")
                : named;
        Path file = root.resolve(path);
        Impact impact = Impact.of(
                policy, reactor, new ChangeSet(new Base("", ""), List.of(path), Set.of()), (base, sources) -> {
                    String text = Files.isRegularFile(file) && !sources.isEmpty()
                            ? new String(Files.readAllBytes(file), UTF_8)
                            : "class " + ClassNames.fileStem(path) + " {}";
                    return Map.of(path, new FileVersions(Optional.of(text), Optional.of(text)));
                });
        return new Impact(policy, reactor, Optional.empty(), impact.paths(), impact.fallback());
    }
}
