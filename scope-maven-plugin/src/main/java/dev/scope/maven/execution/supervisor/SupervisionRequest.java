package dev.scope.maven.execution.supervisor;

import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.dependency.TestDependencies;
import dev.scope.maven.execution.surefire.TestOptions;
import java.nio.file.Path;
import java.util.List;

/**
 * An execution for the supervisor to run.
 *
 * @param classes the classes to run, in order; none for a suite that only Surefire can list
 * @param folder where its attempts keep their files, which no other build uses
 * @param classTimeout {@code scope.classTimeout}, or 0
 * @param recovers {@code scope.recover}
 * @param top the folder that paths in messages start from
 * @param dependencies what the classes need from each other
 */
public record SupervisionRequest(
        ExecutionId execution,
        List<String> classes,
        TestOptions options,
        Path folder,
        int classTimeout,
        boolean recovers,
        Path top,
        MojoSource mojos,
        TestDependencies dependencies) {

    String shown(Path file) {
        return ProjectPaths.of(top, file);
    }
}
