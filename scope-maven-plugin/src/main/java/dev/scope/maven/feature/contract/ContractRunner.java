package dev.scope.maven.feature.contract;

import dev.scope.internal.feature.contract.ReleaseSelection;
import dev.scope.internal.project.policy.Contract;
import dev.scope.internal.report.model.ReleaseResult;
import dev.scope.internal.selection.testcode.DiskTestCode;
import dev.scope.internal.selection.testcode.TestCode;
import dev.scope.internal.support.text.Escape;
import dev.scope.maven.project.reactor.DeclaredTests;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.selection.BuildAnalysis;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositoryException;
import org.eclipse.aether.RepositorySystem;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plans each contract in each module that has its tests, and runs the releases side by side. */
public record ContractRunner(
        TestMojoLoader loader, RepositorySystem system, BuildAnalysis analysis, Settings settings) {
    private static final Logger LOG = LoggerFactory.getLogger(ContractRunner.class);

    /** Runs all contracts, and returns the results in the order of contracts, modules and versions. */
    public List<ReleaseResult> run() throws UsageException, MojoExecutionException {
        List<Supplier<ReleaseResult>> tasks = new ArrayList<>();
        for (Contract contract : analysis.impact().policy().contracts()) {
            int before = tasks.size();
            for (MavenProject project : loader.session().getProjects()) {
                tasks.addAll(plan(contract, project));
            }
            if (tasks.size() == before) {
                tasks.add(failure(contract, "", "it matches no test. Correct its <test> patterns"));
            }
        }
        ExecutorService pool = Executors.newFixedThreadPool(Math.max(1, settings.releasesAtOnce()));
        try {
            List<CompletableFuture<ReleaseResult>> started = tasks.stream()
                    .map(task -> CompletableFuture.supplyAsync(task, pool))
                    .toList();
            return started.stream().map(CompletableFuture::join).toList();
        } finally {
            pool.shutdownNow();
        }
    }

    private List<Supplier<ReleaseResult>> plan(Contract contract, MavenProject project)
            throws UsageException, MojoExecutionException {
        String module = analysis.modules().id(project);
        TestCode code = new DiskTestCode(
                settings.root(), List.of(analysis.impact().reactor().module(module)), false);
        List<String> classes = code.testClasses(Set.of(module)).stream()
                .filter(name -> code.sourcesOf(name).stream().anyMatch(contract.tests()::match))
                .toList();
        ReleaseClassPath classPath =
                new ReleaseClassPath(system, loader.session().getRepositorySession(), project, contract);
        if (classes.isEmpty()) {
            return List.of();
        } else if (classPath.current().isEmpty()) {
            return List.of(failure(contract, module, contract.artifact() + " is not on its test class path"));
        } else if (!Files.isDirectory(Path.of(project.getBuild().getTestOutputDirectory()))
                || DeclaredTests.of(project).isEmpty()) {
            return List.of(
                    failure(contract, module, "its tests are not compiled. Run: mvn test-compile scope:contracts"));
        }
        try {
            ReleaseSelection releases = new ReleaseSelection(contract, classPath.versionsInRange(), analysis.impact());
            if (releases.stable().isEmpty()) {
                String offline = loader.session().isOffline() ? " that Maven knows offline" : "";
                return List.of(failure(
                        contract,
                        module,
                        "no stable release of " + contract.artifact() + offline + " is in " + contract.range()));
            }
            return tasks(
                    releases,
                    new ReleaseRun(
                            loader,
                            classPath,
                            analysis.modules(),
                            byExecution(project, classes),
                            settings.classTimeout(),
                            settings.recover()));
        } catch (RepositoryException e) {
            return List.of(failure(contract, module, "its releases cannot be listed: " + e.getMessage()));
        }
    }

    private static List<Supplier<ReleaseResult>> tasks(ReleaseSelection releases, ReleaseRun releaseRun) {
        Map<String, String> leftOut = releases.leftOut();
        List<Supplier<ReleaseResult>> tasks = new ArrayList<>();
        for (String version : releases.inRange()) {
            String why = leftOut.get(version);
            tasks.add(() -> why == null
                    ? announce(releaseRun.run(version))
                    : new ReleaseResult(
                            releases.contract().name(),
                            releaseRun.module(),
                            version,
                            ReleaseResult.Outcome.LEFT_OUT,
                            0,
                            why));
        }
        return tasks;
    }

    /**
     * Groups the classes by the execution whose configuration they run with. That is the first execution that includes
     * a class, or the module's first execution if none does.
     */
    private Map<MojoExecution, List<String>> byExecution(MavenProject project, List<String> classes)
            throws MojoExecutionException {
        List<DeclaredTests> declared = DeclaredTests.of(project);
        Map<MojoExecution, List<String>> assigned = new LinkedHashMap<>();
        Set<String> left = new TreeSet<>(classes);
        for (int i = 0; i < declared.size() && !left.isEmpty(); i++) {
            MojoExecution execution = loader.load(declared.get(i));
            assigned.put(
                    execution,
                    new ArrayList<>(loader.configure(execution, project).scan().stream()
                            .filter(left::remove)
                            .toList()));
        }
        assigned.values().iterator().next().addAll(left);
        assigned.values().removeIf(List::isEmpty);
        return assigned;
    }

    private static Supplier<ReleaseResult> failure(Contract contract, String module, String why) {
        return () -> new ReleaseResult(contract.name(), module, "", ReleaseResult.Outcome.FAILED, 0, why);
    }

    private static ReleaseResult announce(ReleaseResult release) {
        LOG.info(
                "Contract {} {} with {}",
                release.contract(),
                release.outcome().words(),
                Escape.console(release.version()));
        return release;
    }
}
