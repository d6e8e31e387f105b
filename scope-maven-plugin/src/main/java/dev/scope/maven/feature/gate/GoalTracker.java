package dev.scope.maven.feature.gate;

import dev.scope.internal.report.model.Finding.Result;
import dev.scope.maven.project.reactor.DeclaredTests;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.PluginParameterExpressionEvaluator;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.component.configurator.expression.ExpressionEvaluationException;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Follows the goal of one check through a build. */
final class GoalTracker {
    private final MavenSession session;
    private final String goal;
    private final String executionId;
    private final Set<String> awaited = new HashSet<>();
    private int running;
    private boolean seen;
    private boolean worked;
    private boolean pruned;
    private boolean switchedOff;

    /**
     * Creates a tracker for a goal, typed as {@code prefix:goal} or {@code groupId:artifactId:goal}, with or without a
     * version and an execution.
     */
    GoalTracker(MavenSession session, String typed) {
        String[] parts = typed.split("@", 2);
        this.session = session;
        this.goal = parts[0].replaceFirst("^([^:]+:[^:]+):[^:]+(:[^:]+)$", "$1$2");
        this.executionId = parts.length > 1 ? parts[1] : "";
    }

    boolean follows(MojoExecution mojo) {
        String prefix = mojo.getMojoDescriptor().getPluginDescriptor().getGoalPrefix();
        return Stream.of(prefix, mojo.getPlugin().getKey())
                        .anyMatch(plugin -> goal.equals(plugin + ":" + mojo.getGoal()))
                && (executionId.isEmpty() || executionId.equals(mojo.getExecutionId()));
    }

    /**
     * Notes that the goal has started in a module.
     *
     * @param hasSwitches whether the command line turns any plugin off or narrows the build
     */
    void started(MojoExecutionEvent event, boolean hasSwitches) {
        if (!seen) {
            await(event.getExecution());
        }
        seen = true;
        running++;
        boolean skipped = isSkipped(event);
        worked |= !skipped;
        switchedOff |= skipped && hasSwitches;
    }

    void succeeded(MojoExecutionEvent event) {
        running--;
        awaited.remove(event.getProject().getId());
        awaited.remove(event.getProject().getId() + event.getExecution().getExecutionId());
    }

    /** Notes that pruning has dropped the goal from a module, which counts as if it had run there and passed. */
    void dropped(MavenProject project, MojoExecution execution, boolean hasSwitches) {
        MavenSession inModule = session.clone();
        inModule.setCurrentProject(project);
        MojoExecutionEvent event = new MojoExecutionEvent(inModule, project, execution, null);
        started(event, hasSwitches);
        succeeded(event);
        pruned = true;
    }

    /** Notes that the goal reads only the changed files of a module, so that its pass holds for this base alone. */
    void limited() {
        pruned = true;
    }

    boolean wasPruned() {
        return pruned;
    }

    /**
     * Notes where the goal must succeed for the check to be complete: in every module if the command line calls it, and
     * otherwise wherever a POM binds it.
     */
    private void await(MojoExecution first) {
        for (MavenProject project : session.getAllProjects()) {
            Plugin plugin = project.getPlugin(first.getPlugin().getKey());
            if (first.getSource() == MojoExecution.Source.CLI) {
                if (!first.getMojoDescriptor().isAggregator()
                        || !session.getProjects().contains(project)) {
                    awaited.add(project.getId());
                }
            } else if (plugin != null) {
                plugin.getExecutions().stream()
                        .filter(bound ->
                                bound.getGoals().contains(first.getGoal()) && DeclaredTests.isPartOfVerify(bound))
                        .filter(bound -> executionId.isEmpty() || executionId.equals(bound.getId()))
                        .forEach(bound -> awaited.add(project.getId() + bound.getId()));
            }
        }
    }

    private static boolean isSkipped(MojoExecutionEvent event) {
        PluginParameterExpressionEvaluator evaluator =
                new PluginParameterExpressionEvaluator(event.getSession(), event.getExecution());
        try {
            for (Xpp3Dom parameter : event.getExecution().getConfiguration().getChildren()) {
                if (parameter.getName().equals("skip")
                        && String.valueOf(evaluator.evaluate(parameter.getValue()))
                                .equalsIgnoreCase("true")) {
                    return true;
                }
            }
            return false;
        } catch (ExpressionEvaluationException e) {
            return true;
        }
    }

    /**
     * Returns the goal's result, or empty if it never started. Maven tells no listener of a goal's failure, so a goal
     * that never ended counts as failed.
     */
    Optional<Result> result(boolean wholeReactor) {
        if (running > 0) {
            return Optional.of(Result.FAILED);
        }
        boolean complete = wholeReactor && worked && !switchedOff && awaited.isEmpty();
        return seen ? Optional.of(complete ? Result.PASSED : Result.PARTIAL) : Optional.empty();
    }
}
