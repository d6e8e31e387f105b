package dev.scope.maven.project.settings;

import dev.scope.internal.report.model.Origin;
import java.util.List;
import java.util.Objects;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** The project that the build started in. */
public final class TopProject {
    private TopProject() {}

    /**
     * Returns the project that the build started in. Maven's top-level project is not always that one: where
     * {@code -pl} or {@code -rf} leaves it out, Maven names the first remaining project instead.
     */
    public static MavenProject of(MavenSession session) {
        return Objects.requireNonNullElse(session.getAllProjects(), List.<MavenProject>of()).stream()
                .filter(MavenProject::isExecutionRoot)
                .findFirst()
                .orElseGet(session::getTopLevelProject);
    }

    /** Returns the origin of a report that is made now. */
    public static Origin origin(MavenSession session) {
        return Origin.now(of(session).getArtifactId());
    }
}
