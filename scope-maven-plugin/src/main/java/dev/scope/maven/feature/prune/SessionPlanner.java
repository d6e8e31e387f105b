package dev.scope.maven.feature.prune;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.ModuleClaim;
import dev.scope.internal.selection.plan.BuildPlan;
import dev.scope.internal.selection.plan.BuildPlanner;
import dev.scope.internal.selection.plan.ModulePlan;
import dev.scope.internal.selection.plan.Phases;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.Lazy;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.footprint.module.CurrentModules;
import dev.scope.maven.selection.BuildAnalysis;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.maven.plugin.MavenPluginManager;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Plans which modules and goals a session builds: first before the build, and again whenever a changed module's output
 * turns out to equal its record.
 */
public final class SessionPlanner {
    private static final Logger LOG = LoggerFactory.getLogger(SessionPlanner.class);

    private final BuildAnalysis analysis;
    private final BuildPlanner.Options options;
    private final Set<String> compared = new HashSet<>();
    private final Set<String> sameOutput = new HashSet<>();
    private final Optional<MavenModuleFacts> facts;
    private final Lazy<Set<String>> withChangedSources = new Lazy<>(this::withChangedSources);
    private BuildPlan plan;

    /** What the plan is made from, apart from the analysis of the change. */
    public record Sources(Path root, BuildFootprints footprints, CurrentModules current, MavenPluginManager plugins) {}

    private SessionPlanner(
            BuildAnalysis analysis, BuildPlanner.Options options, Optional<MavenModuleFacts> facts, BuildPlan plan) {
        this.analysis = analysis;
        this.options = options;
        this.facts = facts;
        this.plan = plan;
    }

    /**
     * Plans a build that runs the goals, before the first of them. If that fails, every module is built.
     *
     * @param whyNotPrunable why this session cannot leave out a module, if there is such a reason
     */
    public static SessionPlanner start(
            BuildAnalysis analysis,
            Sources sources,
            BuildPlanner.Options options,
            List<String> goals,
            Optional<String> whyNotPrunable) {
        Impact impact = analysis.impact();
        Optional<String> whyFullBuild = impact.fallback()
                .map(Fallback::reason)
                .or(() -> analysis.partialBecause().stream().findFirst().map(why -> "this run is partial: " + why))
                .or(() -> whyAllAreNeeded(goals))
                .or(() ->
                        sources.footprints().locallyFailed().map(name -> name + " did not pass when it last ran here"))
                .or(() -> whyNotPrunable);
        if (whyFullBuild.isEmpty()) {
            try {
                String phase = Phases.lastOf(goals).orElseThrow();
                MavenModuleFacts facts = new MavenModuleFacts(
                        analysis,
                        sources.root(),
                        sources.footprints(),
                        sources.current(),
                        analysis.modules().goals(sources.plugins(), impact.policy(), phase),
                        phase);
                return new SessionPlanner(
                        analysis, options, Optional.of(facts), BuildPlanner.plan(impact, facts, options, Set.of()));
            } catch (RuntimeException | LinkageError e) {
                LOG.debug("Scope failed while planning", e);
                whyFullBuild = Optional.of("Scope cannot plan this build (" + e + ")");
            }
        }
        return new SessionPlanner(
                analysis,
                options,
                Optional.empty(),
                BuildPlan.everything(impact.reactor(), whyFullBuild.orElseThrow()));
    }

    private static Optional<String> whyAllAreNeeded(List<String> goals) {
        return goals.stream()
                .filter(goal -> !Phases.isBetween(goal, "validate", "verify")
                        && !goal.matches("(pre-|post-)?clean|dev\\.scope:scope-maven-plugin:[^:]+:(gate|check|report)"))
                .findFirst()
                .map(goal -> goal + (goal.contains(":") ? " may need" : " needs") + " every module")
                .or(() ->
                        Phases.lastOf(goals).isEmpty() ? Optional.of("the command names no phase") : Optional.empty());
    }

    public synchronized BuildPlan plan() {
        return plan;
    }

    /**
     * Returns the plan of a module that is about to start. The plan shrinks first if a module that it uses was reached
     * by the change, but built the same output as its record has.
     */
    synchronized ModulePlan planOf(String module, Predicate<String> finished) {
        if (facts.isEmpty() || plan.of(module).isLeftOut()) {
            return plan.of(module);
        }
        try {
            int before = sameOutput.size();
            for (String used : analysis.impact().reactor().used(module, List.of())) {
                if (!used.equals(module)
                        && mayHaveSameOutput(used)
                        && finished.test(used)
                        && compared.add(used)
                        && facts.get().hasRecordedOutput(used)) {
                    sameOutput.add(used);
                }
            }
            if (sameOutput.size() > before) {
                plan = BuildPlanner.plan(analysis.impact(), facts.get(), options, Set.copyOf(sameOutput));
            }
        } catch (IOException | RuntimeException e) {
            LOG.debug("Scope cannot compare the output of a module, and keeps to its plan", e);
        }
        return plan.of(module);
    }

    /**
     * Returns whether a module's output is worth comparing with its record, which is so only if its own main sources
     * changed.
     */
    private boolean mayHaveSameOutput(String module) {
        return withChangedSources.get().contains(module) && !plan.of(module).isLeftOut();
    }

    private Set<String> withChangedSources() {
        return analysis.impact().paths().stream()
                .filter(path -> ClassNames.isSource(path.path()))
                .flatMap(path -> path.claims().stream())
                .filter(claim -> claim.extent() == ModuleClaim.Extent.DEPENDENTS)
                .map(ModuleClaim::module)
                .collect(toSet());
    }
}
