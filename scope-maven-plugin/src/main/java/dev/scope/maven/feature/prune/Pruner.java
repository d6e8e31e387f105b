package dev.scope.maven.feature.prune;

import dev.scope.internal.change.git.GitIndex;
import dev.scope.internal.execution.timing.GoalKey;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.selection.plan.Action;
import dev.scope.internal.selection.plan.BuildPlan;
import dev.scope.internal.selection.plan.Goal;
import dev.scope.internal.selection.plan.ModulePlan;
import dev.scope.internal.support.Lazy;
import dev.scope.internal.support.text.Escape;
import dev.scope.maven.selection.BuildAnalysis;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.BuildSuccess;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.MavenProject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Carries out the plan of a pruned build, from any of Maven's threads. In an audit it only notes the plan. */
public final class Pruner {
    private static final Logger LOG = LoggerFactory.getLogger(Pruner.class);

    private final MavenSession session;
    private final BuildAnalysis analysis;
    private final Lazy<SessionPlanner> planner;
    private final Optional<GitIndex> index;
    private final boolean audits;
    private final Map<String, ModulePlan> applied = new ConcurrentHashMap<>();
    private final Map<String, List<MojoExecution>> dropped = new ConcurrentHashMap<>();
    private final Set<String> limited = new ConcurrentSkipListSet<>();

    public Pruner(
            MavenSession session, Path root, BuildAnalysis analysis, Supplier<SessionPlanner> planner, boolean audits) {
        this.session = session;
        this.analysis = analysis;
        this.planner = new Lazy<>(planner);
        // The index is read before the first goal, as a goal may add the files that it writes to git.
        this.index = session.getProjects().stream().anyMatch(SpotlessCheck::isDeclaredIn)
                ? GitIndex.of(root)
                : Optional.empty();
        this.audits = audits;
    }

    public static Goal goalOf(MojoExecution execution) {
        return new Goal(execution.getMojoDescriptor().getFullGoalName(), execution.getExecutionId());
    }

    /** Removes from the goals that Maven is about to run in a module those that the plan drops. */
    public void prune(MavenProject project, List<MojoExecution> executions) {
        String module = analysis.modules().id(project);
        ModulePlan plan = applied.get(module);
        if (plan == null) {
            plan = planner.get().planOf(module, this::hasFinished);
            applied.put(module, plan);
            if (!audits && plan.action() != Action.BUILD) {
                String verb = switch (plan.action()) {
                    case SUPPLY -> "only supplies";
                    case CHECK -> "only checks";
                    default -> "omits";
                };
                LOG.info(
                        "Scope {} this module, which {}",
                        verb,
                        Escape.console(plan.reason().text()));
            }
        }
        List<MojoExecution> needless =
                executions.stream().filter(droppedBy(plan)).toList();
        if (!audits && !needless.isEmpty()) {
            executions.removeAll(needless);
            dropped.put(module, needless);
        }
    }

    /**
     * Returns a predicate for the goals that a plan drops. An omitted module loses all its lifecycle goals, even those
     * that its POM does not show, apart from {@code clean}, which removes its old jars.
     */
    private static Predicate<MojoExecution> droppedBy(ModulePlan plan) {
        return execution -> execution.getSource() == MojoExecution.Source.LIFECYCLE
                && !String.valueOf(execution.getLifecyclePhase()).endsWith("clean")
                && (plan.action() == Action.OMIT || plan.dropped().contains(goalOf(execution)));
    }

    /** Limits a goal to the changed files, if it is a check that allows it, and returns whether it did. */
    public boolean limitToChangedFiles(MojoExecutionEvent event) {
        String module = analysis.modules().id(event.getProject());
        boolean isLimited = SpotlessCheck.isRunBy(event.getExecution())
                && carriedOut(module).filter(ModulePlan::changedFilesSuffice).isPresent()
                && index.filter(read ->
                                SpotlessCheck.limit(event, analysis.impact().paths(), read))
                        .isPresent();
        if (isLimited) {
            LOG.info("Scope limits this check to the changed files");
            limited.add(new GoalKey(module, goalOf(event.getExecution())).label());
        }
        return isLimited;
    }

    /** Names each check that has read only the changed files, with its module. */
    public List<String> limitedChecks() {
        return List.copyOf(limited);
    }

    private boolean hasFinished(String module) {
        return session.getResult().getBuildSummary(analysis.modules().project(module)) instanceof BuildSuccess;
    }

    /** Returns the goals that were taken from a module since the last call. */
    public List<MojoExecution> takeDropped(MavenProject project) {
        return Objects.requireNonNullElse(dropped.remove(analysis.modules().id(project)), List.of());
    }

    /** Throws if Maven has given a module an artifact of one that was left out. That can only be an old copy. */
    public void refuseOldArtifacts(MavenProject project) throws MojoExecutionException {
        for (Artifact artifact : project.getArtifacts()) {
            Optional<String> leftOut = analysis.modules()
                    .linksTo(artifact)
                    .map(Link::module)
                    .filter(module ->
                            carriedOut(module).filter(ModulePlan::isLeftOut).isPresent())
                    .filter(module ->
                            analysis.modules().project(module).getVersion().equals(artifact.getBaseVersion()))
                    .findFirst();
            if (leftOut.isPresent()
                    && artifact.getFile() != null
                    && !artifact.getType().equals("pom")) {
                throw new MojoExecutionException("Scope left out the module " + leftOut.get() + ", but "
                        + project.getArtifactId() + " uses it in a way that its POM does not show. Declare the"
                        + " dependency, or build without scope.prune.");
            }
        }
    }

    /** Returns the plan by which a module was pruned, if Maven has reached it and the build is no audit. */
    public Optional<ModulePlan> carriedOut(String module) {
        return Optional.ofNullable(applied.get(module)).filter(any -> !audits);
    }

    /** Returns the plan to report. For each module that Maven has reached, it is the one that was applied. */
    public BuildPlan report() {
        Optional<BuildPlan> latest = planner.ifComputed().map(SessionPlanner::plan);
        if (latest.isEmpty()) {
            return BuildPlan.everything(
                    analysis.impact().reactor(),
                    "Maven gave Scope no chance to leave out a goal, as with -b concurrent");
        }
        Map<String, ModulePlan> plans = new LinkedHashMap<>(latest.get().byModule());
        plans.putAll(applied);
        return new BuildPlan(
                plans,
                latest.get().skipped().stream()
                        .filter(decision -> carriedOut(decision.execution().module())
                                .filter(plan -> plan.action() != Action.BUILD)
                                .isPresent())
                        .toList());
    }
}
