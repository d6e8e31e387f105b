package dev.scope.maven;

import dev.scope.internal.feature.lint.SimulatedChange;
import dev.scope.internal.footprint.FootprintEstimator;
import dev.scope.internal.report.console.Explanation;
import dev.scope.internal.report.console.Summary;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.text.Spelling;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.selection.BuildAnalysis;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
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

    @Inject
    public ExplainMojo(MavenSession session) {
        super(session);
    }

    @Override
    Settings configure(Settings settings) {
        return super.configure(settings).with(Property.CLASS, testClass).with(Property.PATH, path);
    }

    @Override
    void run(Settings settings) throws UsageException, IOException {
        Optional<String> simulated = settings.text(Property.PATH);
        BuildFootprints footprints = new BuildFootprints(session, settings);
        FootprintEstimator estimates = footprints.estimates(settings.policy());
        Decision decision = simulated.isPresent()
                ? estimateForPath(simulated.get(), settings, estimates)
                : BuildAnalysis.of(session, settings)
                        .estimate(estimates, footprints.notes().warnings());
        Optional<String> asked = settings.text(Property.CLASS);
        Summary summary = asked.isPresent() ? ofClass(decision, asked.get()) : Explanation.of(decision);
        summary.console().forEach(getLog()::info);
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
