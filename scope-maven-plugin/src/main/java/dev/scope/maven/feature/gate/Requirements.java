package dev.scope.maven.feature.gate;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.change.git.GitTrees;
import dev.scope.internal.feature.gate.Requirement;
import dev.scope.internal.project.policy.Check;
import dev.scope.internal.project.policy.Policy;
import dev.scope.maven.project.reactor.DeclaredTests;
import dev.scope.maven.project.reactor.MavenReactor;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.project.MavenProject;

/** What the gate requires of a checkout, read from the POMs without loading a plugin. */
public record Requirements(MavenReactor modules, CheckoutState checkout, Path root) {
    /** Returns a requirement for each test execution that {@code verify} would run in these projects. */
    public List<Requirement> tests(List<MavenProject> projects) {
        return projects.stream()
                .flatMap(project -> DeclaredTests.of(project).stream()
                        .filter(DeclaredTests::runsInVerify)
                        .map(declared -> Requirement.ofTests(modules.id(declared), checkout)))
                .toList();
    }

    public List<Requirement> checks(Policy policy) throws IOException {
        GitTrees trees = new GitTrees(new Checkout(root));
        List<Requirement> all = new ArrayList<>();
        for (Check check : policy.checks()) {
            all.add(Requirement.of(check, checkout, paths -> trees.digest(checkout.tree(), paths)));
        }
        return all;
    }
}
