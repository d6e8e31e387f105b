package dev.scope.maven.survey;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.git.Checkout;
import dev.scope.internal.policy.Policy;
import dev.scope.internal.policy.PolicyException;
import dev.scope.internal.policy.PolicyReader;
import dev.scope.internal.reactor.Reactor;
import dev.scope.internal.selection.Impact;
import dev.scope.maven.model.MavenReactor;
import dev.scope.maven.settings.Narrowing;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.settings.UsageException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** All that Scope learns about a session before anything is built. */
public final class Survey {
    private final Settings settings;
    private final Policy policy;
    private final MavenReactor modules;
    private final List<String> partialBecause;
    private final PendingComparison comparison;
    private @Nullable Impact impact;

    /** Fails on an invalid policy, and on nothing else. */
    public Survey(MavenSession session, Settings settings, PendingComparison comparison) throws UsageException {
        this.settings = settings;
        this.policy = policy(settings);
        this.modules = new MavenReactor(session, settings.root());
        this.partialBecause = Narrowing.all(session, settings.root());
        this.comparison = comparison;
    }

    private static Policy policy(Settings settings) throws UsageException {
        Optional<Path> file = settings.policyFile();
        try {
            return file.isPresent()
                    ? PolicyReader.read(settings.root(), file.get())
                    : PolicyReader.read(settings.root());
        } catch (PolicyException e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }

    public MavenReactor modules() {
        return modules;
    }

    public List<String> partialBecause() {
        return partialBecause;
    }

    /** Waits for git the first time. Call it before the build writes anything. */
    public synchronized Impact impact() {
        if (impact == null) {
            impact = assess();
        }
        return impact;
    }

    private Impact assess() {
        try {
            Reactor reactor = settings.base().isEmpty() ? modules.outline() : modules.read();
            return Impact.of(policy, reactor, comparison.await(), new Checkout(settings.root())::versions);
        } catch (IOException | RuntimeException | LinkageError | StackOverflowError e) {
            LoggerFactory.getLogger(Survey.class).debug("Scope failed while selecting", e);
            return Impact.everything(policy, modules.outline(), Fallback.internalError(e));
        }
    }
}
