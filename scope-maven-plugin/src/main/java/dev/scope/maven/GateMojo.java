package dev.scope.maven;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.evidence.EvidenceStore;
import dev.scope.internal.evidence.Gate;
import dev.scope.internal.evidence.Requirement;
import dev.scope.internal.evidence.Standing;
import dev.scope.internal.policy.Check;
import dev.scope.internal.view.GateSummary;
import dev.scope.internal.view.Summary;
import dev.scope.maven.evidence.CommandCheck;
import dev.scope.maven.evidence.Gates;
import dev.scope.maven.evidence.Invocation;
import dev.scope.maven.evidence.Requirements;
import dev.scope.maven.publish.Publisher;
import dev.scope.maven.settings.Narrowing;
import dev.scope.maven.settings.Property;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.settings.UsageException;
import dev.scope.maven.survey.PendingInspection;
import dev.scope.maven.survey.Survey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Passes only if every test execution of verify, and every check in the policy, has valid and passing evidence for this
 * tree, base and environment. It builds nothing.
 */
@Mojo(name = "gate", aggregator = true, threadSafe = true)
public final class GateMojo extends ComparingMojo {
    /** First run the commands of those checks that have no valid evidence. */
    @Parameter(property = "scope.runChecks")
    private @Nullable String runChecks;

    @Inject
    public GateMojo(MavenSession session) {
        super(session);
    }

    @Override
    Settings configure(Settings settings) {
        return super.configure(settings).with(Property.RUN_CHECKS, runChecks);
    }

    @Override
    void run(Settings settings) throws UsageException, IOException, MojoFailureException {
        Invocation invocation = new Invocation(session, settings);
        refuseNarrowing(invocation, settings);
        Survey survey = new Survey(session, settings, Optional.of(new PendingInspection(settings)), false);
        CheckoutState checkout = survey.checkout()
                .orElseThrow(() -> new UsageException(
                        "Scope's gate is closed: git cannot say what is checked out. Use a git clone with a commit."));
        Gate.Now now = Gates.now(invocation, checkout, Gates.baseOf(survey.impact()));
        Requirements requirements = new Requirements(survey.modules(), checkout, settings.root());
        List<Requirement> required = new ArrayList<>(requirements.tests(session.getAllProjects()));
        required.addAll(requirements.checks(survey.impact().policy()));
        if (settings.runChecks() && checkout.isClean()) {
            runCommands(required, now, settings);
        }
        EvidenceStore.Content stored = Gates.stored(settings);
        List<Standing> standings =
                required.stream().map(Gates.of(now, stored, settings)::judge).toList();
        String base = now.base().isEmpty() ? "" : " -Dscope.changedSince=" + settings.base();
        Summary summary = GateSummary.of(
                checkout, standings, standing -> standing.remedy(invocation::forGoals, base), stored.warnings());
        new Publisher(session, settings).publish(summary, "gate.md");
        if (summary.warning()) {
            throw new MojoFailureException(summary.headline());
        }
    }

    private void refuseNarrowing(Invocation invocation, Settings settings) throws UsageException {
        List<String> causes = new ArrayList<>(Narrowing.all(session, settings.root()));
        invocation.switches().stream().filter(name -> !name.endsWith(".skip")).forEach(name -> causes.add("-D" + name));
        if (!causes.isEmpty()) {
            throw new UsageException("Scope's gate judges the whole project, so it cannot be narrowed: "
                    + String.join(", ", new LinkedHashSet<>(causes))
                    + ". Run mvn scope:gate in the top folder, without such arguments.");
        }
    }

    private static void runCommands(List<Requirement> required, Gate.Now now, Settings settings) throws IOException {
        Gate before = Gates.of(now, Gates.stored(settings), settings);
        for (Requirement one : required) {
            if (one.check().filter(Check::isCommand).isPresent()
                    && !before.judge(one).isValid()) {
                CommandCheck.run(one, now, settings);
            }
        }
    }
}
