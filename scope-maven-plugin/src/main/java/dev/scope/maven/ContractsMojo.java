package dev.scope.maven;

import dev.scope.internal.account.Account;
import dev.scope.internal.account.Accounts;
import dev.scope.internal.account.Provenance;
import dev.scope.internal.contract.Release;
import dev.scope.internal.policy.Policy;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.timing.Timings;
import dev.scope.internal.view.ContractSummary;
import dev.scope.internal.view.Summary;
import dev.scope.maven.contract.ContractRunner;
import dev.scope.maven.contract.TestPlugins;
import dev.scope.maven.publish.Publisher;
import dev.scope.maven.settings.Property;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.settings.UsageException;
import dev.scope.maven.survey.Survey;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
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
    private final TestPlugins plugins;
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
            RepositorySystem system) {
        super(session);
        this.plugins = new TestPlugins(session, lifecycle, realms, plugins);
        this.system = system;
    }

    @Override
    Settings configure(Settings settings) {
        return super.configure(settings).with(Property.RELEASES_AT_ONCE, releasesAtOnce);
    }

    @Override
    void run(Settings settings) throws UsageException, MojoExecutionException, MojoFailureException {
        Survey survey = Survey.of(session, settings);
        if (survey.impact().policy().contracts().isEmpty()) {
            throw new UsageException("The policy has no <contract>. Add one to "
                    + survey.impact().policy().file().orElse(Policy.DEFAULT_FILE) + ".");
        }
        List<Release> releases = new ContractRunner(plugins, system, survey, settings).run();
        Publisher publisher = new Publisher(session, settings);
        Account alone = Accounts.of(
                new Decision(survey.impact(), List.of(), survey.partialBecause(), List.of()),
                List.of(),
                Timings.NONE,
                new Provenance(survey.impact().base(), survey.checkout(), Optional.empty(), true, Optional.empty()));
        Account account = publisher
                .lastAccount()
                .filter(last ->
                        !last.tests().isEmpty() && last.provenance().checkout().equals(survey.checkout()))
                .orElse(alone)
                .withReleases(releases);
        Summary summary = ContractSummary.of(account);
        publisher.publish(summary.with("Report", publisher.shown(Publisher.REPORT)), "contracts.md");
        publisher.write(account);
        if (summary.warning()) {
            throw new MojoFailureException(summary.headline());
        }
    }
}
