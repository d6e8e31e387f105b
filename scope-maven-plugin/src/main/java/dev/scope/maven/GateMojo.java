package dev.scope.maven;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.feature.gate.EvidenceStore;
import dev.scope.internal.feature.gate.Gate;
import dev.scope.internal.feature.gate.GateSummary;
import dev.scope.internal.feature.gate.Requirement;
import dev.scope.internal.feature.gate.RequirementStatus;
import dev.scope.internal.project.policy.Check;
import dev.scope.internal.report.console.Summary;
import dev.scope.maven.feature.gate.CommandCheck;
import dev.scope.maven.feature.gate.GateFactory;
import dev.scope.maven.feature.gate.MavenInvocation;
import dev.scope.maven.feature.gate.Requirements;
import dev.scope.maven.project.settings.NarrowingArguments;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.report.Publisher;
import dev.scope.maven.selection.BuildAnalysis;
import dev.scope.maven.selection.PendingInspection;
import java.io.IOException;
import java.util.ArrayList;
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
        MavenInvocation invocation = new MavenInvocation(session, settings);
        refuseNarrowing(settings);
        BuildAnalysis analysis =
                new BuildAnalysis(session, settings, Optional.of(new PendingInspection(settings)), false);
        CheckoutState checkout = analysis.checkout()
                .orElseThrow(() -> new UsageException(
                        "Scope's gate is closed: git cannot say what is checked out. Use a git clone with a commit."));
        Gate.Conditions conditions =
                GateFactory.conditions(invocation, checkout, GateFactory.baseOf(analysis.impact()));
        Requirements requirements = new Requirements(analysis.modules(), checkout, settings.root());
        List<Requirement> required = new ArrayList<>(requirements.tests(session.getAllProjects()));
        required.addAll(requirements.checks(analysis.impact().policy()));
        if (settings.runChecks() && checkout.isClean()) {
            runCommands(required, conditions, settings);
        }
        EvidenceStore.Content stored = GateFactory.stored(settings);
        List<RequirementStatus> statuses = required.stream()
                .map(GateFactory.of(conditions, stored, settings)::statusOf)
                .toList();
        String base = conditions.base().isEmpty()
                ? ""
                : settings.base().isEmpty() ? " -Dscope.local" : " -Dscope.changedSince=" + settings.base();
        Summary summary = GateSummary.of(
                checkout,
                checkout.isClean() ? List.of() : GateFactory.uncommitted(settings),
                statuses,
                status -> status.remedy(invocation::forGoals, base),
                stored.warnings());
        new Publisher(session, settings).publish(summary, "gate.md");
        if (summary.warning()) {
            throw new MojoFailureException(summary.headline());
        }
    }

    private void refuseNarrowing(Settings settings) throws UsageException {
        List<String> causes = NarrowingArguments.all(session, settings.root());
        if (!causes.isEmpty()) {
            throw new UsageException("Scope's gate judges the whole project, so it cannot be narrowed: "
                    + String.join(", ", causes)
                    + ". Run mvn scope:gate in the top folder, without such arguments.");
        }
    }

    private static void runCommands(List<Requirement> required, Gate.Conditions conditions, Settings settings)
            throws IOException {
        Gate before = GateFactory.of(conditions, GateFactory.stored(settings), settings);
        for (Requirement one : required) {
            if (one.check().filter(Check::isCommand).isPresent()
                    && !before.statusOf(one).isValid()) {
                CommandCheck.run(one, conditions, settings);
            }
        }
    }
}
