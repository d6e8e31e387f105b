package dev.scope.maven;

import dev.scope.internal.account.Merge;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.change.Fallback;
import dev.scope.internal.evidence.EvidenceStore;
import dev.scope.internal.git.Checkout;
import dev.scope.internal.text.Escape;
import dev.scope.internal.text.Words;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.publish.Publisher;
import dev.scope.maven.publish.ShardFiles;
import dev.scope.maven.settings.Property;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.settings.UsageException;
import dev.scope.maven.survey.KnownTimings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Joins the results of shards into one outcome, summary, set of timings and store of footprints. It fails if a shard is missing, failed, doubled,
 * or ran another plan or tree.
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
        Merge merge = Merge.of(ShardFiles.read(folder), here);
        KnownTimings known = new KnownTimings(settings);
        if (settings.updateTimings()) {
            known.update(merge.account()::mergedInto);
        }
        if (merge.evidence().isPresent()) {
            new EvidenceStore(settings.store()).save(merge.evidence().get());
        }
        BuildFootprints footprints = new BuildFootprints(settings);
        footprints.merge(ShardFiles.footprints(folder), merge.account());
        publisher.publish(footprints.annotate(merge.account().withWarnings(known.warnings())));
        if (!merge.problems().isEmpty()) {
            throw new MojoFailureException(Escape.console(Words.shorten(String.join(" ", merge.problems()), 2_000)));
        }
    }
}
