package dev.scope.maven.project.settings;

import dev.scope.internal.support.files.OutputFolder;
import java.nio.file.Path;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/** Finds the folders in which a build leaves Scope's results. */
public final class OutputFolders {
    private OutputFolders() {}

    /** Returns a module's {@code target/scope}. */
    public static OutputFolder of(MavenProject project) {
        return new OutputFolder(Path.of(project.getBuild().getDirectory(), "scope"));
    }

    /** Returns the folder of the project that the build started in, which holds the results of the whole build. */
    public static OutputFolder ofBuild(MavenSession session) {
        return of(TopProject.of(session));
    }
}
