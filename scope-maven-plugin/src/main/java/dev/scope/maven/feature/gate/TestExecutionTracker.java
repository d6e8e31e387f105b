package dev.scope.maven.feature.gate;

import static java.util.stream.Collectors.toSet;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.feature.gate.Requirement;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.TestPlugin;
import dev.scope.internal.report.model.Finding;
import dev.scope.internal.report.model.Finding.Result;
import dev.scope.maven.execution.surefire.TestMojo;
import dev.scope.maven.execution.surefire.VerifyMojo;
import dev.scope.maven.project.reactor.DeclaredTests;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.project.settings.NarrowingArguments;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.execution.MojoExecutionEvent;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;

/** Follows the test executions of a build. Each counts as failed from its start until it has succeeded. */
final class TestExecutionTracker {
    private final MavenSession session;
    private final MavenReactor modules;
    private final CheckoutState checkout;
    private final boolean inSubModule;
    private final Set<String> builtModules;
    private final Map<Requirement, Result> reported = new HashMap<>();
    private final Map<Requirement, Result> results = new LinkedHashMap<>();
    private final Set<MavenProject> compiled = new HashSet<>();
    private final Set<MavenProject> verifying = new HashSet<>();

    TestExecutionTracker(MavenSession session, MavenReactor modules, CheckoutState checkout, Path root) {
        this.session = session;
        this.modules = modules;
        this.checkout = checkout;
        this.inSubModule = NarrowingArguments.startsInSubModule(session, root);
        this.builtModules = session.getProjects().stream().map(modules::id).collect(toSet());
    }

    void mojoStarts(MojoExecutionEvent event) {
        if ("test-compile".equals(event.getExecution().getLifecyclePhase())) {
            compiled.add(event.getProject());
        } else if (VerifyMojo.isRunBy(event.getExecution())) {
            verifying.add(event.getProject());
        }
    }

    void testsStart(MojoExecutionEvent event) {
        provenBy(event).forEach(required -> results.put(required, Result.FAILED));
    }

    void testsEnd(MojoExecutionEvent event, Result result) {
        Result counted = result == Result.PASSED && !isComplete(event) ? Result.PARTIAL : result;
        provenBy(event).forEach(required -> reported.put(required, counted));
    }

    /**
     * Counts an execution that pruning dropped as passed. A partial build is never pruned, so none of its classes
     * should have run.
     */
    void dropped(MavenProject project, MojoExecution execution) {
        results.put(Requirement.ofTests(modules.id(project, execution), checkout), Result.PASSED);
    }

    void mojoSucceeds(MojoExecutionEvent event) {
        if (VerifyMojo.isRunBy(event.getExecution())) {
            verifying.remove(event.getProject());
        } else if (TestMojo.isRunBy(event.getExecution())) {
            provenBy(event)
                    .forEach(required -> results.computeIfPresent(
                            required, (same, failed) -> reported.getOrDefault(required, failed)));
        }
    }

    /**
     * Returns whether the execution ran unfiltered, on classes that this build compiled. Other classes, such as sibling
     * modules from the local repository, may come from another tree.
     */
    private boolean isComplete(MojoExecutionEvent event) {
        MojoExecution mojo = event.getExecution();
        return !inSubModule
                && !NarrowingArguments.filtersTests(session, mojo.getArtifactId())
                && (mojo.getSource() == MojoExecution.Source.LIFECYCLE || compiled.contains(event.getProject()))
                && modules.resolvedLinks(event.getProject()).stream()
                        .allMatch(link -> builtModules.contains(link.module()));
    }

    private List<Requirement> provenBy(MojoExecutionEvent event) {
        MojoExecution mojo = event.getExecution();
        Stream<ExecutionId> alike = DeclaredTests.of(event.getProject()).stream()
                .filter(declared -> mojo.getExecutionId().equals("default-cli")
                        && declared.plugin().getArtifactId().equals(mojo.getArtifactId())
                        && declared.isLikeTheBareGoal())
                .map(modules::id);
        return Stream.concat(Stream.of(modules.id(event.getProject(), mojo)), alike)
                .map(execution -> Requirement.ofTests(execution, checkout))
                .toList();
    }

    /**
     * Returns the result of each test execution that started. A Failsafe execution counts as failed if its
     * {@code failsafe:verify} failed, as for too many flakes.
     */
    List<Finding> findings() {
        Set<Requirement> rejected = verifying.stream()
                .flatMap(project -> DeclaredTests.of(project).stream()
                        .filter(declared -> declared.kind() == TestPlugin.FAILSAFE)
                        .map(declared -> Requirement.ofTests(modules.id(declared), checkout)))
                .collect(toSet());
        return results.entrySet().stream()
                .map(found ->
                        found.getKey().found(rejected.contains(found.getKey()) ? Result.FAILED : found.getValue()))
                .toList();
    }
}
