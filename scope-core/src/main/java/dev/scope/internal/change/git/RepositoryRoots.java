package dev.scope.internal.change.git;

import dev.scope.internal.project.path.ProjectPaths;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.eclipse.jgit.lib.Repository;

/** The real folders that the repository's paths and the project's paths start from. */
record RepositoryRoots(Path repository, Path project) {
    static RepositoryRoots of(Repository repository, Path project) throws IOException {
        return new RepositoryRoots(repository.getWorkTree().toPath().toRealPath(), project.toRealPath());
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
