package dev.scope.maven;

import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.change.git.History;
import dev.scope.internal.feature.lint.ExpectationChecker;
import dev.scope.internal.feature.lint.PolicyLint;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.report.console.Summary;
import dev.scope.internal.support.text.Escape;
import dev.scope.internal.support.text.Words;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.report.Publisher;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;

/**
 * Tests the policy. It fails if an expectation is false, and warns of patterns that match nothing, of empty groups, and
 * of how much of the tree is unknown.
 */
@Mojo(name = "check", aggregator = true, threadSafe = true)
public final class CheckMojo extends PolicyMojo {
    @Inject
    public CheckMojo(MavenSession session) {
        super(session);
    }

    @Override
    void run(Settings settings) throws UsageException, IOException, MojoFailureException {
        Policy policy = settings.policy();
        Reactor reactor = reactor(settings);
        List<String> failures = ExpectationChecker.failures(policy, reactor, settings.root());
        List<String> warnings = new ArrayList<>();
        List<String> unknown = new ArrayList<>();
        try (History history = History.of(new Checkout(settings.root()))) {
            PolicyLint lint = new PolicyLint(policy, reactor, settings.root(), history.trackedPaths());
            warnings.addAll(lint.unusedParts());
            unknown.add(lint.unknownShare());
        } catch (IOException e) {
            warnings.add("Patterns were not checked: " + e.getMessage());
        }
        String name = policy.file().orElse("the default policy");
        String headline = policy.expectations().isEmpty()
                ? "Scope checked " + name + ", which has no <expect>"
                : "Scope checked " + Words.count(policy.expectations().size(), "expectation") + " in " + name
                        + (failures.isEmpty() ? ", and none is false" : "");
        Publisher.show(new Summary(
                !failures.isEmpty() || !warnings.isEmpty(),
                headline,
                List.of(
                        new Summary.Row("False", failures),
                        new Summary.Row("Warning", warnings),
                        new Summary.Row("Unknown", unknown))));
        if (!failures.isEmpty()) {
            throw new MojoFailureException(Escape.console(failures.get(0)));
        }
    }
}
