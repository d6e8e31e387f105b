package dev.scope.maven.contract;

import static java.util.stream.Collectors.joining;

import dev.scope.internal.code.ClassNames;
import dev.scope.internal.contract.Release;
import dev.scope.internal.path.ProjectPaths;
import dev.scope.internal.run.ClassOutcome;
import dev.scope.internal.run.Plan;
import dev.scope.internal.run.Status;
import dev.scope.internal.run.TestResult;
import dev.scope.internal.store.Folder;
import dev.scope.internal.text.Words;
import dev.scope.maven.model.DeclaredTests;
import dev.scope.maven.publish.Publisher;
import dev.scope.maven.settings.TopProject;
import dev.scope.maven.supervisor.Assignment;
import dev.scope.maven.supervisor.Supervision;
import dev.scope.maven.supervisor.Supervisor;
import dev.scope.maven.surefire.TestMojo;
import dev.scope.maven.surefire.TestOptions;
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
 * @param classes by the execution whose configuration they run with
 */
record Trial(
        TestPlugins plugins, Swap swap, String module, Map<MojoExecution, List<String>> classes, int classTimeout) {
    private static final int MOST_DETAIL = 300;

    /** Whatever goes wrong is this release's failure, and stops no other. */
    Release run(String version) {
        long start = System.nanoTime();
        List<String> failures = new ArrayList<>();
        List<ClassOutcome> outcomes = new ArrayList<>();
        Path folder = Publisher.folderOf(swap.project())
                .path()
                .resolve("contracts")
                .resolve(swap.contract().name())
                .resolve(version.replaceAll("[^\\w.+-]", "_"));
        try {
            Folder.delete(folder);
            MavenProject swapped = swap.project().clone();
            swapped.setArtifacts(swap.resolve(version));
            for (MojoExecution execution : classes.keySet()) {
                Supervision ran = supervise(execution, swapped, folder);
                outcomes.addAll(ran.outcome().books().classes());
                problem(ran)
                        .ifPresent(why -> failures.add(
                                Words.shorten(why, MOST_DETAIL) + ". See " + ProjectPaths.of(top(), folder)));
            }
        } catch (RepositoryException e) {
            failures.add("it cannot be resolved: " + e.getMessage());
        } catch (IOException | MojoExecutionException | RuntimeException e) {
            failures.add("its tests could not run: " + e.getMessage());
        }
        if (failures.isEmpty() && !outcomes.isEmpty() && outcomes.stream().allMatch(Trial::ranNothing)) {
            failures.add("no test ran, as all are disabled or filtered out");
        }
        String notable = outcomes.stream()
                .filter(one -> one.status() == Status.RECOVERED || one.status() == Status.FLAKY)
                .map(one -> one.name() + " " + one.status().words())
                .collect(joining(", "));
        return new Release(
                swap.contract().name(),
                module,
                version,
                failures.isEmpty() ? Release.Outcome.PASSED : Release.Outcome.FAILED,
                TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start),
                failures.isEmpty() ? notable : failures.get(0));
    }

    private static boolean ranNothing(ClassOutcome outcome) {
        return outcome.status() == Status.DISABLED || outcome.status() == Status.WITHOUT_TESTS;
    }

    private Supervision supervise(MojoExecution execution, MavenProject swapped, Path folder)
            throws IOException, MojoExecutionException {
        Thread.currentThread()
                .setContextClassLoader(execution.getMojoDescriptor().getRealm());
        String name = DeclaredTests.nameOf(execution.getArtifactId(), execution.getExecutionId());
        List<String> own = classes.getOrDefault(execution, List.of());
        Path log = Files.createDirectories(folder).resolve(name + ".log");
        Assignment.Mojos mojos = plan -> {
            TestMojo mojo = plugins.configure(execution, swapped);
            mojo.runApart(folder.resolve("reports"), log);
            mojo.narrow(own, plan.classes());
            return mojo;
        };
        TestOptions options = mojos.configure(Plan.first(own)).options();
        return new Supervisor(
                        new Assignment(module, name, own, options, folder.resolve(name), classTimeout, top(), mojos))
                .run();
    }

    private static Optional<String> problem(Supervision ran) {
        return ran.outcome().books().classes().stream()
                .filter(one -> one.status().isBad())
                .map(one -> ClassNames.simple(one.name()) + " (" + one.detail() + ")")
                .findFirst()
                .or(ran::unfinished)
                .or(() -> ran.failure().map(Throwable::getMessage))
                .or(() -> ran.outcome().books().strays().stream()
                        .map(TestResult::message)
                        .findFirst())
                .or(() -> ran.passed() ? Optional.empty() : Optional.of("its tests failed"));
    }

    private Path top() {
        return TopProject.of(plugins.session()).getBasedir().toPath();
    }
}
