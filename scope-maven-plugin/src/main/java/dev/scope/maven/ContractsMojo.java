package dev.scope.maven;

import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.report.console.ContractSummary;
import dev.scope.internal.report.console.Summary;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.BuildReportFactory;
import dev.scope.internal.report.model.Provenance;
import dev.scope.internal.report.model.ReleaseResult;
import dev.scope.internal.selection.Decision;
import dev.scope.maven.execution.surefire.ThreadScope;
import dev.scope.maven.feature.contract.ContractRunner;
import dev.scope.maven.feature.contract.TestMojoLoader;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.TopProject;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.report.Publisher;
import dev.scope.maven.selection.BuildAnalysis;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.execution.scope.internal.MojoExecutionScope;
import org.apache.maven.lifecycle.LifecycleExecutor;
import org.apache.maven.plugin.BuildPluginManager;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.eclipse.aether.RepositorySystem;
import org.jspecify.annotations.Nullable;

/**
 * Runs the tests of each contract in the policy against the stable releases in its range, with no recompiling. With a
 * base, only the lowest and the highest run unless an input of the contract changed. Call it after test-compile.
 */
@Mojo(name = "contracts", aggregator = true, threadSafe = true, requiresDependencyResolution = ResolutionScope.TEST)
public final class ContractsMojo extends ComparingMojo {
    private final TestMojoLoader loader;
    private final RepositorySystem system;

    /** How many releases run at once. The default is 4. */
    @Parameter(property = "scope.releasesAtOnce")
    private @Nullable String releasesAtOnce;

    @Inject
    public ContractsMojo(
            MavenSession session,
            LifecycleExecutor lifecycle,
            BuildPluginManager realms,
            MavenPluginManager plugins,
            MojoExecutionScope executions,
            RepositorySystem system) {
        super(session);
        this.loader = new TestMojoLoader(session, lifecycle, realms, plugins, new ThreadScope(executions, session));
        this.system = system;
    }

    @Override
    Settings configure(Settings settings) {
        return super.configure(settings).with(Property.RELEASES_AT_ONCE, releasesAtOnce);
    }

    @Override
    void run(Settings settings) throws UsageException, MojoExecutionException, MojoFailureException {
        BuildAnalysis analysis = BuildAnalysis.of(session, settings);
        if (analysis.impact().policy().contracts().isEmpty()) {
            throw new UsageException("The policy has no <contract>. Add one to "
                    + analysis.impact().policy().file().orElse(Policy.DEFAULT_FILE) + ".");
        }
        List<ReleaseResult> releases = new ContractRunner(loader, system, analysis, settings).run();
        Publisher publisher = new Publisher(session, settings);
        BuildReport alone = BuildReportFactory.of(
                new Decision(analysis.impact(), List.of(), analysis.partialBecause(), List.of()),
                List.of(),
                Timings.NONE,
                new Provenance(
                        analysis.impact().base(),
                        analysis.checkout(),
                        Optional.empty(),
                        true,
                        Optional.empty(),
                        Optional.of(TopProject.origin(session))));
        BuildReport report = publisher
                .lastReport()
                .filter(last ->
                        !last.tests().isEmpty() && last.provenance().checkout().equals(analysis.checkout()))
                .orElse(alone)
                .withReleases(releases);
        Summary summary = ContractSummary.of(report);
        publisher.publish(summary.with("Report", publisher.shown(Publisher.REPORT)), "contracts.md");
        publisher.write(report);
        if (summary.warning()) {
            throw new MojoFailureException(summary.headline());
        }
    }
}
