package dev.scope.maven.extension;

import dev.scope.internal.report.model.GoalRun;
import dev.scope.internal.selection.plan.Goal;
import dev.scope.maven.feature.prune.Pruner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.maven.execution.BuildFailure;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.project.MavenProject;

/**
 * Times the goals of a build, from any of Maven's threads. Maven tells no listener of a goal's failure, so a goal that
 * never ended counts as failed.
 */
final class GoalTimes {
    private final Map<MavenProject, Map<Goal, Long>> started = new HashMap<>();
    private final Map<MavenProject, List<GoalRun>> ended = new HashMap<>();

    synchronized void start(MojoExecutionEvent event) {
        started.computeIfAbsent(event.getProject(), first -> new LinkedHashMap<>())
                .put(Pruner.goalOf(event.getExecution()), System.nanoTime());
    }

    synchronized void succeed(MojoExecutionEvent event) {
        Goal goal = Pruner.goalOf(event.getExecution());
        Long since = started.getOrDefault(event.getProject(), new HashMap<>()).remove(goal);
        if (since != null) {
            ended.computeIfAbsent(event.getProject(), first -> new ArrayList<>())
                    .add(new GoalRun(goal, (System.nanoTime() - since) / 1_000_000, false));
        }
    }

    /**
     * Returns the goals that have ended in a module. The time of a failed goal is the module's time less that of the
     * other goals.
     */
    synchronized List<GoalRun> of(MavenProject project, MavenSession session) {
        List<GoalRun> runs = new ArrayList<>(ended.getOrDefault(project, List.of()));
        if (session.getResult().getBuildSummary(project) instanceof BuildFailure failure) {
            long rest = Math.max(
                    0,
                    failure.getTime() - runs.stream().mapToLong(GoalRun::millis).sum());
            started.getOrDefault(project, Map.of()).keySet().forEach(goal -> runs.add(new GoalRun(goal, rest, true)));
        }
        return runs;
    }
}
