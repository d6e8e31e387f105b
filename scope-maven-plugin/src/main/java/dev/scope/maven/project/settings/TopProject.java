package dev.scope.maven.project.settings;

import java.util.List;
import java.util.Objects;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** The project that the build started in. */
public final class TopProject {
    private TopProject() {}

    /** Where -pl or -rf leaves it out, Maven calls the first that is left its top-level project. */
    public static MavenProject of(MavenSession session) {
        return Objects.requireNonNullElse(session.getAllProjects(), List.<MavenProject>of()).stream()
                .filter(MavenProject::isExecutionRoot)
                .findFirst()
                .orElseGet(session::getTopLevelProject);
    }
}
