package dev.scope.maven.extension;

import java.util.List;
import org.apache.maven.execution.ProjectExecutionEvent;
import org.apache.maven.execution.ProjectExecutionListener;
import org.apache.maven.plugin.MojoExecution;

/**
 * Prunes each module's goals, by removing them from the execution plan that Maven passes in. Maven then runs that same
 * list, although its API does not promise so.
 */
public final class ScopeProjectListener implements ProjectExecutionListener {
    @Override
    public void beforeProjectExecution(ProjectExecutionEvent event) {}

    @Override
    public void beforeProjectLifecycleExecution(ProjectExecutionEvent event) {
        SessionState.prunedBuild(event.getSession())
                .flatMap(ScopedBuild::pruner)
                .ifPresent(pruner -> pruner.prune(event.getProject(), event.getExecutionPlan()));
    }

    @Override
    public void afterProjectExecutionSuccess(ProjectExecutionEvent event) {
        SessionState.prunedBuild(event.getSession()).ifPresent(build -> {
            List<MojoExecution> dropped = build.pruner().orElseThrow().takeDropped(event.getProject());
            build.evidence().ifPresent(evidence -> evidence.dropped(event.getProject(), dropped));
        });
    }

    @Override
    public void afterProjectExecutionFailure(ProjectExecutionEvent event) {}
}
