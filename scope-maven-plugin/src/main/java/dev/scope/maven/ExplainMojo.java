package dev.scope.maven;

import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.view.Explanation;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.settings.UsageException;
import dev.scope.maven.survey.PendingComparison;
import dev.scope.maven.survey.Survey;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Says which tests would run and why, and what each changed path selects. It compiles nothing, runs no test and writes
 * no file.
 */
@Mojo(name = "explain", aggregator = true, threadSafe = true)
public final class ExplainMojo extends AbstractMojo {
    private final MavenSession session;

    /** The base: any git revision, or a branch followed by three dots for the merge base with it. */
    @Parameter(property = "scope.changedSince")
    private @Nullable String changedSince;

    /** Count uncommitted changes into the change set, instead of running everything. */
    @Parameter(property = "scope.uncommitted")
    private @Nullable String uncommitted;

    /** A policy file to use instead of .mvn/scope.xml. */
    @Parameter(property = "scope.policy")
    private @Nullable String policy;

    @Inject
    public ExplainMojo(MavenSession session) {
        this.session = session;
    }

    @Override
    public void execute() throws MojoFailureException {
        try {
            Settings settings = Settings.of(session).withParameters(changedSince, uncommitted, policy);
            if (settings.skip()) {
                getLog().info("Scope is turned off by scope.skip, so every test would run.");
                return;
            }
            Survey survey = new Survey(session, settings, new PendingComparison(settings));
            Impact impact = survey.impact();
            Selector selector = Selector.ofSources(impact, settings.root());
            Decision decision = new Decision(impact, selector.decideAll(), survey.partialBecause(), List.of());
            Explanation.of(decision).console().forEach(getLog()::info);
        } catch (UsageException e) {
            throw new MojoFailureException(e.getMessage());
        }
    }
}
