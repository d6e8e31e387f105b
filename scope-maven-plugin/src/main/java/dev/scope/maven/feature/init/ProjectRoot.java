package dev.scope.maven.feature.init;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.maven.project.settings.TopProject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** Finds the top folder of a project that has no {@code .mvn} yet, from any of its modules. */
public final class ProjectRoot {
    private ProjectRoot() {}

    /**
     * Returns the highest folder that holds a parent POM, or that holds a POM directly above the best folder so far.
     * The search stops at a folder with {@code .mvn} or {@code .git}.
     */
    public static Path of(MavenSession session, Path startedIn) {
        Set<Path> parents = Stream.iterate(TopProject.of(session), Objects::nonNull, MavenProject::getParent)
                .filter(project -> project.getBasedir() != null)
                .map(project -> ProjectPaths.canonical(project.getBasedir().toPath()))
                .collect(toSet());
        Path root = startedIn;
        Path folder = startedIn;
        while (!Files.exists(folder.resolve(".mvn"))
                && !Files.exists(folder.resolve(".git"))
                && folder.getParent() != null) {
            boolean isNext = folder.equals(root);
            folder = folder.getParent();
            if (parents.contains(folder) || (isNext && Files.exists(folder.resolve("pom.xml")))) {
                root = folder;
            }
        }
        return root;
    }
}
