package dev.scope.maven.feature.contract;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.execution.AttemptPlan;
import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.execution.TestResult;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.report.model.ReleaseResult;
import dev.scope.internal.selection.dependency.TestDependencies;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.internal.support.text.Words;
import dev.scope.maven.execution.supervisor.MojoSource;
import dev.scope.maven.execution.supervisor.SupervisionRequest;
import dev.scope.maven.execution.supervisor.SupervisionResult;
import dev.scope.maven.execution.supervisor.Supervisor;
import dev.scope.maven.execution.surefire.TestMojo;
import dev.scope.maven.execution.surefire.TestOptions;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.project.settings.OutputFolders;
import dev.scope.maven.project.settings.TopProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositoryException;

/**
 * Runs a contract's tests in one module against a release.
 *
 * @param classes the test classes, by the execution whose configuration they run with
 */
record ReleaseRun(
        TestMojoLoader loader,
        ReleaseClassPath classPath,
        MavenReactor modules,
        Map<MojoExecution, List<String>> classes,
        int classTimeout,
        boolean recovers) {
    private static final int MOST_DETAIL = 300;

    /**
     * Runs the tests against one release. Whatever goes wrong becomes a failure of this release, and stops no other.
     */
    ReleaseResult run(String version) {
        long start = System.nanoTime();
        List<String> failures = new ArrayList<>();
        List<ClassResult> outcomes = new ArrayList<>();
        Path folder = OutputFolders.of(classPath.project())
                .path()
                .resolve("contracts")
                .resolve(classPath.contract().name())
                .resolve(version.replaceAll("[^\\w.+-]", "_"));
        try {
            OutputFolder.delete(folder);
            MavenProject withRelease = classPath.project().clone();
            withRelease.setArtifacts(classPath.resolve(version));
            for (MojoExecution execution : classes.keySet()) {
                SupervisionResult ran;
                try {
                    loader.threads().enter(classPath.project(), execution);
                    ran = supervise(execution, withRelease, folder);
                } finally {
                    loader.threads().exit();
                }
                outcomes.addAll(ran.execution().results().classes());
                problem(ran)
                        .ifPresent(why -> failures.add(
                                Words.shorten(why, MOST_DETAIL) + ". See " + ProjectPaths.of(top(), folder)));
            }
        } catch (RepositoryException e) {
            failures.add("it cannot be resolved: " + e.getMessage());
        } catch (IOException | MojoExecutionException | RuntimeException e) {
            failures.add("its tests could not run: " + e.getMessage());
        }
        if (failures.isEmpty() && !outcomes.isEmpty() && outcomes.stream().allMatch(ReleaseRun::ranNothing)) {
            failures.add("no test ran, as all are disabled or filtered out");
        }
        String notable = outcomes.stream()
                .filter(one -> one.outcome() == Outcome.RECOVERED || one.outcome() == Outcome.FLAKY)
                .map(one -> one.name() + " " + one.outcome().words())
                .collect(joining(", "));
        return new ReleaseResult(
                classPath.contract().name(),
                module(),
                version,
                failures.isEmpty() ? ReleaseResult.Outcome.PASSED : ReleaseResult.Outcome.FAILED,
                TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start),
                failures.isEmpty() ? notable : failures.get(0));
    }

    private static boolean ranNothing(ClassResult outcome) {
        return outcome.outcome() == Outcome.DISABLED || outcome.outcome() == Outcome.WITHOUT_TESTS;
    }

    private SupervisionResult supervise(MojoExecution execution, MavenProject withRelease, Path folder)
            throws IOException, MojoExecutionException {
        Thread.currentThread()
                .setContextClassLoader(execution.getMojoDescriptor().getRealm());
        ExecutionId id = modules.id(classPath.project(), execution);
        List<String> own = classes.getOrDefault(execution, List.of());
        Path log = Files.createDirectories(folder).resolve(id.name() + ".log");
        MojoSource mojos = plan -> {
            TestMojo mojo = loader.configure(execution, withRelease);
            mojo.isolate(folder.resolve("reports"), log);
            mojo.narrow(own, plan.classes());
            return mojo;
        };
        TestOptions options = mojos.configure(AttemptPlan.first(own)).options();
        return new Supervisor(new SupervisionRequest(
                        id,
                        own,
                        options,
                        folder.resolve(id.name()),
                        classTimeout,
                        recovers,
                        top(),
                        mojos,
                        TestDependencies.NONE))
                .run();
    }

    private static Optional<String> problem(SupervisionResult ran) {
        return ran.execution().results().classes().stream()
                .filter(one -> one.outcome().isBad())
                .map(one -> ClassNames.simple(one.name()) + " (" + one.detail() + ")")
                .findFirst()
                .or(ran::unfinished)
                .or(() -> ran.failure().map(Throwable::getMessage))
                .or(() -> ran.execution().results().failuresOutsideClasses().stream()
                        .map(TestResult::message)
                        .findFirst())
                .or(() -> ran.passed() ? Optional.empty() : Optional.of("its tests failed"));
    }

    private Path top() {
        return TopProject.of(loader.session()).getBasedir().toPath();
    }

    String module() {
        return modules.id(classPath.project());
    }
}
