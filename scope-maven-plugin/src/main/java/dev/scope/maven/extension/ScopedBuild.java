package dev.scope.maven.extension;

import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.project.reactor.TestPlugin;
import dev.scope.internal.support.Lazy;
import dev.scope.maven.execution.TimingsStore;
import dev.scope.maven.feature.gate.EvidenceRecorder;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.project.settings.BuildOptions;
import dev.scope.maven.project.settings.OutputFolders;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.report.Publisher;
import dev.scope.maven.selection.BuildAnalysis;
import dev.scope.maven.selection.ExecutionSelector;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.maven.execution.MavenSession;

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
        SurefireSession surefire,
        BuildResults results,
        BuildReporter reporter) {
    /**
     * Starts the build. It waits for git and reads the files that the build would overwrite or clean, so it must be
     * called before the first mojo.
     */
    static ScopedBuild start(MavenSession session, Settings settings, BuildOptions options, BuildAnalysis analysis) {
        TimingsStore timings = new TimingsStore(settings);
        Timings lastRun = TimingsStore.lastRun(OutputFolders.ofBuild(session));
        BuildFootprints footprints = new BuildFootprints(session, settings);
        boolean failsafe = SessionGoals.mayRunFailsafe(session);
        ExecutionSelector selector = new ExecutionSelector(
                analysis,
                settings.root(),
                options.mode(),
                () -> timings.stored()
                        .retaining(key -> failsafe || !key.execution().isOf(TestPlugin.FAILSAFE))
                        .expected(),
                () -> footprints.estimates(analysis.impact().policy()));
        BuildResults results = new BuildResults(
                analysis,
                session.getProjects().stream().map(analysis.modules()::id).toList(),
                selector.shardSignature());
        return new ScopedBuild(
                options,
                analysis,
                selector,
                footprints,
                new Lazy<>(() -> timings.stored().updatedWith(lastRun)),
                EvidenceRecorder.of(session, settings, options.mode(), analysis),
                new SurefireSession(),
                results,
                new BuildReporter(
                        session, new Publisher(session, settings), options, results, timings, footprints.notes()));
    }

    /** Stores the evidence, and publishes the report. */
    void finish() {
        reporter.publish(evidence.flatMap(EvidenceRecorder::finish));
    }
}
