package dev.scope.maven.execution.supervisor;

import dev.scope.internal.execution.AttemptPlan;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.maven.execution.surefire.TestMojo;
import dev.scope.maven.execution.surefire.TestOptions;
import java.nio.file.Path;
import java.util.List;
import org.apache.maven.plugin.MojoExecutionException;

/**
 * An execution for the supervisor to run.
 *
 * @param classes the classes to run, in order; none for a suite that only Surefire can list
 * @param folder where its attempts keep their files
 * @param classTimeout {@code scope.classTimeout}, or 0
 * @param top the folder that paths in messages start from
 */
public record SupervisionRequest(
        String module,
        String name,
        List<String> classes,
        TestOptions options,
        Path folder,
        int classTimeout,
        Path top,
        MojoSource mojos) {

    /** Configures the user's Surefire or Failsafe afresh. */
    public interface MojoSource {
        /** Narrowed to the plan's classes. */
        TestMojo configure(AttemptPlan plan) throws MojoExecutionException;
    }

    String shown(Path file) {
        return ProjectPaths.of(top, file);
    }
}
