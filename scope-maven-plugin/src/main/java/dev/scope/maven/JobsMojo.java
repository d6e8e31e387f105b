package dev.scope.maven;

import dev.scope.internal.feature.ci.JobOutputs;
import dev.scope.internal.report.console.JobsSummary;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.BuildReportFactory;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.shard.Workload;
import dev.scope.maven.execution.TimingsStore;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.report.Publisher;
import dev.scope.maven.selection.BuildAnalysis;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Decides the specialised CI jobs that the policy declares, and proposes a number of shards. It writes them to
 * GITHUB_OUTPUT, and to jobs.env and jobs.json in target/scope. It compiles nothing and resolves no dependency.
 */
@Mojo(name = "jobs", aggregator = true, threadSafe = true)
public final class JobsMojo extends ComparingMojo {
    /** The seconds of tests that each proposed shard should have. The default is 300. */
    @Parameter(property = "scope.shardSeconds")
    private @Nullable String shardSeconds;

    /** The most shards to propose. The default is 8. */
    @Parameter(property = "scope.maxShards")
    private @Nullable String maxShards;

    /** The timings file. The default is .scope/timings.json. */
    @Parameter(property = "scope.timings")
    private @Nullable String timings;

    @Inject
    public JobsMojo(MavenSession session) {
        super(session);
    }

    @Override
    Settings configure(Settings settings) {
        return super.configure(settings)
                .with(Property.SHARD_SECONDS, shardSeconds)
                .with(Property.MAX_SHARDS, maxShards)
                .with(Property.TIMINGS, timings);
    }

    @Override
    void run(Settings settings) throws UsageException, IOException {
        BuildFootprints footprints = new BuildFootprints(session, settings);
        Decision decision = BuildAnalysis.of(session, settings)
                .estimate(
                        footprints.estimates(settings.policy()),
                        footprints.notes().warnings());
        TimingsStore timingsStore = new TimingsStore(settings);
        Workload workload = Workload.of(
                decision.executions(),
                decision.impact().reactor(),
                timingsStore.stored().expected());
        BuildReport report = BuildReportFactory.of(decision).withWarnings(timingsStore.warnings());
        JobOutputs outputs = new JobOutputs(
                report.jobs(), workload.shardsFor(settings.shardSeconds() * 1000L, settings.maxShards()));
        long took =
                System.currentTimeMillis() - session.getStartTime().toInstant().toEpochMilli();
        Publisher publisher = new Publisher(session, settings);
        publisher.publish(JobsSummary.of(report, workload.millis(), outputs.shardCount(), took), "jobs.md");
        publisher.folder().write("jobs.env", outputs.dotenv());
        publisher.folder().write("jobs.json", outputs.json(report.mode().reason(), took));
        // A workflow hands this folder to the shards, also before anything is recorded.
        settings.store().create();
        String gitHubOutput = settings.environment().getOrDefault("GITHUB_OUTPUT", "");
        if (!gitHubOutput.isEmpty()) {
            Files.writeString(
                    Path.of(gitHubOutput),
                    outputs.gitHubOutput(),
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        }
    }
}
