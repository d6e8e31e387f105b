package dev.scope.internal.git;

import dev.scope.internal.path.ProjectPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.eclipse.jgit.lib.Repository;

/** The real folders that the repository's paths and the project's paths start from. */
record Roots(Path repository, Path project) {
    static Roots of(Repository repository, Path project) throws IOException {
        return new Roots(repository.getWorkTree().toPath().toRealPath(), project.toRealPath());
    }

    String projectPath(String repositoryPath) {
        return repository.equals(project)
                ? repositoryPath
                : ProjectPaths.of(project, repository.resolve(repositoryPath));
    }

    List<String> projectPaths(Collection<String> repositoryPaths) {
        return repositoryPaths.stream().map(this::projectPath).toList();
    }

    String repositoryPath(String projectPath) {
        return ProjectPaths.of(repository, project.resolve(projectPath));
    }
}
