package dev.scope.maven.selection;

import dev.scope.internal.change.CheckoutInspection;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Selector;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.project.settings.NarrowingArguments;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** All that Scope learns about a session before anything is built. */
public final class BuildAnalysis {
    private static final Logger LOG = LoggerFactory.getLogger(BuildAnalysis.class);

    private final Settings settings;
    private final Policy policy;
    private final MavenReactor modules;
    private final List<String> partialBecause;
    private final Optional<PendingInspection> git;
    private final boolean needsLinks;
    private Optional<CheckoutState> checkout = Optional.empty();
    private @Nullable Impact impact;

    /**
     * Creates the analysis. It throws for an invalid policy, and for nothing else.
     *
     * @param git the inspection of the checkout, or empty if the build has no use for git
     * @param needsLinks whether the modules' inputs, links and coverage matter, and not just their names
     */
    public BuildAnalysis(MavenSession session, Settings settings, Optional<PendingInspection> git, boolean needsLinks)
            throws UsageException {
        this.settings = settings;
        this.policy = settings.policy();
        this.modules = new MavenReactor(session, settings.root());
        this.partialBecause = NarrowingArguments.all(session, settings.root());
        this.git = git;
        this.needsLinks = needsLinks;
    }

    /** Creates the analysis for one of Scope's own goals, which needs both git and the modules' links. */
    public static BuildAnalysis of(MavenSession session, Settings settings) throws UsageException {
        return new BuildAnalysis(session, settings, Optional.of(new PendingInspection(settings)), true);
    }

    public MavenReactor modules() {
        return modules;
    }

    public List<String> partialBecause() {
        return partialBecause;
    }

    /**
     * Returns the impact of the changes. The first call waits for git, and must come before the build writes anything.
     */
    public synchronized Impact impact() {
        if (impact == null) {
            impact = analyse();
        }
        return impact;
    }

    /** Returns the state of the checkout, or empty if git cannot say what is checked out. */
    public synchronized Optional<CheckoutState> checkout() {
        impact();
        return checkout;
    }

    /** Returns an estimate of what would run, from the sources alone. */
    public Decision estimate(Selector.Estimator footprints, List<String> warnings) {
        return new Decision(
                impact(),
                Selector.ofSources(impact(), settings.root()).with(footprints).decideAll(),
                partialBecause,
                warnings);
    }

    private Impact analyse() {
        try {
            Reactor reactor = needsLinks ? modules.read() : modules.outline();
            CheckoutInspection inspection = git.map(PendingInspection::await)
                    .orElse(new CheckoutInspection(Optional.empty(), Fallback.noBase()));
            checkout = inspection.state();
            return Impact.of(policy, reactor, inspection.comparison(), new Checkout(settings.root())::versions);
        } catch (IOException | RuntimeException | LinkageError | StackOverflowError e) {
            LOG.debug("Scope failed while selecting", e);
            return Impact.everything(policy, modules.outline(), Fallback.internalError(e));
        }
    }
}
