package dev.scope.maven;

import dev.scope.internal.feature.lint.SimulatedChange;
import dev.scope.internal.footprint.FootprintEstimator;
import dev.scope.internal.report.console.Explanation;
import dev.scope.internal.report.console.Summary;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.plan.BuildPlan;
import dev.scope.internal.selection.plan.BuildPlanner;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.text.Spelling;
import dev.scope.maven.feature.prune.SessionPlanner;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.footprint.module.CurrentModules;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.selection.BuildAnalysis;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.jspecify.annotations.Nullable;

/**
 * Says which tests would run and why, and what each changed path selects. It compiles nothing, runs no test and writes
 * no file.
 */
@Mojo(name = "explain", aggregator = true, threadSafe = true)
public final class ExplainMojo extends ComparingMojo {
    /** Answer for this test class alone, by its full or simple name. */
    @Parameter(property = "scope.class")
    private @Nullable String testClass;

    /** Suppose that this path changes, in place of a comparison with a base. */
    @Parameter(property = "scope.path")
    private @Nullable String path;

    /** Also show what a pruned mvn verify would do in each module. */
    @Parameter(property = "scope.prune")
    private @Nullable String prune;

    private final MavenPluginManager plugins;
    private final ProjectDependenciesResolver resolver;

    @Inject
    public ExplainMojo(MavenSession session, MavenPluginManager plugins, ProjectDependenciesResolver resolver) {
        super(session);
        this.plugins = plugins;
        this.resolver = resolver;
    }

    @Override
    Settings configure(Settings settings) {
        return super.configure(settings)
                .with(Property.CLASS, testClass)
                .with(Property.PATH, path)
                .with(Property.PRUNE, prune);
    }

    @Override
    void run(Settings settings) throws UsageException, IOException {
        Optional<String> simulated = settings.text(Property.PATH);
        BuildFootprints footprints = new BuildFootprints(session, settings);
        FootprintEstimator estimates = footprints.estimates(settings.policy());
        Optional<BuildPlan> plan = Optional.empty();
        Decision decision;
        if (simulated.isPresent()) {
            decision = estimateForPath(simulated.get(), settings, estimates);
        } else {
            BuildAnalysis analysis = BuildAnalysis.of(session, settings);
            plan = settings.prune() ? Optional.of(plan(analysis, settings, footprints)) : plan;
            Decision estimate = analysis.estimate(estimates, footprints.notes().warnings());
            decision = plan.map(planned -> planned.settle(estimate)).orElse(estimate);
        }
        Optional<String> asked = settings.text(Property.CLASS);
        Summary summary = asked.isPresent()
                ? ofClass(decision, asked.get())
                : Explanation.of(
                        decision,
                        plan.map(planned -> planned.byModule().values()).orElse(List.of()));
        summary.console().forEach(getLog()::info);
    }

    private BuildPlan plan(BuildAnalysis analysis, Settings settings, BuildFootprints footprints)
            throws UsageException {
        CurrentModules current = new CurrentModules(session, settings, analysis.modules(), footprints, resolver);
        return SessionPlanner.start(
                        analysis,
                        new SessionPlanner.Sources(settings.root(), footprints, current, plugins),
                        new BuildPlanner.Options(
                                Selector.ofSources(analysis.impact(), settings.root()),
                                settings.record(),
                                module -> true),
                        List.of("verify"),
                        Optional.empty())
                .plan();
    }

    private Decision estimateForPath(String changed, Settings settings, FootprintEstimator estimates)
            throws UsageException, IOException {
        Impact impact = SimulatedChange.impactOf(changed, settings.policy(), reactor(settings), settings.root());
        return new Decision(
                impact,
                Selector.ofSources(impact, settings.root()).with(estimates).decideAll(),
                List.of(),
                List.of());
    }

    private static Summary ofClass(Decision decision, String name) throws UsageException {
        List<String> known = decision.verdicts().stream()
                .map(verdict -> ClassNames.simple(verdict.testClass()))
                .toList();
        return Explanation.ofClass(decision, name)
                .orElseThrow(() -> new UsageException("No test source declares " + name + "."
                        + Spelling.closest(ClassNames.simple(name), known)
                                .map(meant -> " Did you mean " + meant + "?")
                                .orElse("")));
    }
}
