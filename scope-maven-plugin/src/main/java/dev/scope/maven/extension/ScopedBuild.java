package dev.scope.maven.extension;

import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.project.reactor.TestPlugin;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Selector;
import dev.scope.internal.selection.plan.Action;
import dev.scope.internal.selection.plan.BuildPlanner;
import dev.scope.internal.support.Lazy;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.maven.execution.TimingsStore;
import dev.scope.maven.feature.gate.EvidenceRecorder;
import dev.scope.maven.feature.prune.Pruner;
import dev.scope.maven.feature.prune.SessionPlanner;
import dev.scope.maven.feature.store.StoreFetch;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.footprint.module.CurrentModules;
import dev.scope.maven.footprint.module.ModuleRecorder;
import dev.scope.maven.project.reactor.DeclaredTests;
import dev.scope.maven.project.settings.BuildOptions;
import dev.scope.maven.project.settings.OutputFolders;
import dev.scope.maven.project.settings.ScopeJar;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.report.Publisher;
import dev.scope.maven.selection.BuildAnalysis;
import dev.scope.maven.selection.ExecutionSelector;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;

/**
 * The parts that serve one build. Each can be used from any of Maven's threads.
 *
 * @param timingsForOrder the stored timings overlaid with those of the last build, which has the latest failures
 * @param evidence the recorder of evidence, or empty if the build can give none
 */
record ScopedBuild(
        BuildOptions options,
        BuildAnalysis analysis,
        ExecutionSelector selector,
        BuildFootprints footprints,
        Supplier<Timings> timingsForOrder,
        Optional<EvidenceRecorder> evidence,
        Optional<Pruner> pruner,
        Optional<ModuleRecorder> moduleRecorder,
        SurefireSession surefire,
        BuildResults results,
        BuildReporter reporter) {
    /**
     * Starts the build. It waits for git and reads the files that the build would overwrite or clean, so it must be
     * called before the first mojo.
     */
    static ScopedBuild start(
            MavenSession session,
            Settings settings,
            BuildOptions options,
            BuildAnalysis analysis,
            MavenServices services,
            Optional<StoreFetch> fetch) {
        List<String> warnings = fetch.flatMap(StoreFetch::finish).stream().toList();
        TimingsStore timings = new TimingsStore(settings);
        OutputFolder output = OutputFolders.ofBuild(session);
        CompletableFuture<Timings> readingLastRun = CompletableFuture.supplyAsync(() -> TimingsStore.lastRun(output));
        BuildFootprints footprints =
                new BuildFootprints(session, settings, Optional.of(analysis).filter(any -> options.local()));
        warnings.forEach(footprints.notes()::warn);
        if (options.prunes() && session.getProjects().size() > 1) {
            footprints.readRecordsAhead();
        }
        boolean failsafe = SessionGoals.mayRunFailsafe(session);
        ExecutionSelector selector = new ExecutionSelector(
                analysis,
                settings.root(),
                options,
                () -> timings.stored()
                        .retaining(key -> failsafe || !key.execution().isOf(TestPlugin.FAILSAFE))
                        .expected(),
                () -> footprints.estimates(analysis.impact().policy()));
        CurrentModules current =
                new CurrentModules(session, settings, analysis.modules(), footprints, services.resolver());
        Supplier<SessionPlanner> planner = () -> SessionPlanner.start(
                analysis,
                new SessionPlanner.Sources(settings.root(), footprints, current, services.plugins()),
                new BuildPlanner.Options(
                        Selector.ofSources(analysis.impact(), settings.root()),
                        options.recordsForMain(),
                        selector::hasShareIn),
                session.getGoals(),
                whyNotAllModulesCanBePruned(session));
        Optional<Pruner> pruner = options.prunes()
                ? Optional.of(new Pruner(
                        session,
                        settings.root(),
                        analysis,
                        planner,
                        options.mode().audit()))
                : Optional.empty();
        BuildResults results = new BuildResults(session, analysis, pruner, selector.shardSignature());
        Timings lastRun = readingLastRun.join();
        return new ScopedBuild(
                options,
                analysis,
                selector,
                footprints,
                new Lazy<>(() -> timings.stored().updatedWith(lastRun)),
                EvidenceRecorder.of(session, settings, options.mode(), analysis),
                pruner,
                options.recordsForMain()
                        ? ModuleRecorder.start(session, settings, analysis, footprints, current)
                        : Optional.empty(),
                new SurefireSession(),
                results,
                new BuildReporter(session, new Publisher(session, settings), options, results, timings, footprints));
    }

    /**
     * Returns why the build cannot be pruned, if some module does not load Scope. That module would be built whole, and
     * might need one that was left out.
     */
    private static Optional<String> whyNotAllModulesCanBePruned(MavenSession session) {
        boolean everywhere =
                SessionState.of(session).filter(SessionState::isCoreExtension).isPresent();
        return session.getProjects().stream()
                .filter(project -> !everywhere
                        && project.getBuildExtensions().stream()
                                .noneMatch(one -> one.getArtifactId().equals(ScopeJar.ARTIFACT_ID))
                        && project.getBuildPlugins().stream()
                                .noneMatch(one -> one.isExtensions()
                                        && one.getArtifactId().equals(ScopeJar.ARTIFACT_ID)))
                .findFirst()
                .map(project -> "the POM of " + project.getArtifactId() + " does not load Scope. Run scope:init");
    }

    /** Starts to read the footprints that will decide a module's first tests, while Maven compiles the module. */
    void readAheadFor(MavenProject project) {
        if (footprints.hasReadAhead()) {
            return;
        }
        Impact impact = analysis.impact();
        boolean isBuilt = pruner.flatMap(
                        active -> active.carriedOut(analysis.modules().id(project)))
                .map(plan -> plan.action() == Action.BUILD)
                .orElse(true);
        if (isBuilt
                && impact.fallback().isEmpty()
                && impact.policy().footprints().inferred()) {
            DeclaredTests.of(project).stream()
                    .min(Comparator.comparing(DeclaredTests::kind))
                    .map(analysis.modules()::id)
                    .ifPresent(footprints::readAhead);
        }
    }

    /** Stores the records of the modules and the evidence, and publishes the report. */
    void finish() {
        storeRecords();
        reporter.publish(evidence.flatMap(EvidenceRecorder::finish));
    }

    /** Stores what the end of the build would, so that a later goal of the same command finds it. */
    void storeSoFar() {
        storeRecords();
        reporter.updateTimings();
    }

    private void storeRecords() {
        moduleRecorder.ifPresent(recorder -> recorder.finish(
                module -> pruner.flatMap(active -> active.carriedOut(module)),
                options.mode().shard()));
    }
}
