package dev.scope.maven;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.feature.gate.EvidenceStore;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.ShardMerge;
import dev.scope.internal.support.text.Escape;
import dev.scope.internal.support.text.Words;
import dev.scope.maven.execution.TimingsStore;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.report.Publisher;
import dev.scope.maven.report.ShardFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Joins the results of shards into one outcome, summary, set of timings and store of footprints. It fails if a shard is
 * missing, failed, doubled, or ran another plan or tree.
 */
@Mojo(name = "merge", aggregator = true, threadSafe = true)
public final class MergeMojo extends ScopeMojo {
    /** The folder that holds the shards' result files, at any depth. The default is target/scope. */
    @Parameter(property = "scope.results")
    private @Nullable String results;

    /** Merge the shards' timings into the timings file. */
    @Parameter(property = "scope.updateTimings")
    private @Nullable String updateTimings;

    /** The timings file. The default is .scope/timings.json. */
    @Parameter(property = "scope.timings")
    private @Nullable String timings;

    @Inject
    public MergeMojo(MavenSession session) {
        super(session);
    }

    @Override
    Settings configure(Settings settings) {
        return settings.with(Property.RESULTS, results)
                .with(Property.UPDATE_TIMINGS, updateTimings)
                .with(Property.TIMINGS, timings);
    }

    @Override
    void run(Settings settings) throws UsageException, IOException, MojoFailureException {
        Publisher publisher = new Publisher(session, settings);
        Path folder = settings.path(Property.RESULTS).orElse(publisher.folder().path());
        Optional<CheckoutState> here =
                new Checkout(settings.root()).inspect(Fallback.noBase(), false).state();
        ShardMerge merge = ShardMerge.of(ShardFiles.read(folder), here);
        TimingsStore timingsStore = new TimingsStore(settings);
        if (settings.updateTimings()) {
            timingsStore.update(merge.report()::mergedInto);
        }
        if (merge.evidence().isPresent()) {
            new EvidenceStore(settings.store()).save(merge.evidence().get());
        }
        BuildFootprints footprints = new BuildFootprints(session, settings);
        List<Path> shardFolders = ShardFiles.footprints(folder);
        footprints.merge(shardFolders, merge.report());
        BuildReport report = footprints.coverage().merge(shardFolders, merge.report());
        publisher.publish(footprints.notes().addTo(report.withWarnings(timingsStore.warnings())));
        if (!merge.problems().isEmpty()) {
            throw new MojoFailureException(Escape.console(Words.shorten(String.join(" ", merge.problems()), 2_000)));
        }
    }
}
