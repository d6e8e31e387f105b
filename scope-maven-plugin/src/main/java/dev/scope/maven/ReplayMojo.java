package dev.scope.maven;

import dev.scope.internal.change.git.Checkout;
import dev.scope.internal.change.git.History;
import dev.scope.internal.feature.replay.Replay;
import dev.scope.internal.feature.replay.ReplayJson;
import dev.scope.internal.feature.replay.ReplayPage;
import dev.scope.internal.feature.replay.ReplaySummary;
import dev.scope.internal.feature.replay.Replayer;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.report.console.Summary;
import dev.scope.internal.report.html.Html;
import dev.scope.internal.support.text.Words;
import dev.scope.maven.execution.TimingsStore;
import dev.scope.maven.footprint.BuildFootprints;
import dev.scope.maven.project.reactor.MavenReactor;
import dev.scope.maven.project.settings.Property;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.TopProject;
import dev.scope.maven.project.settings.UsageException;
import dev.scope.maven.report.Publisher;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import javax.inject.Inject;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.MavenPluginManager;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Applies today's policy to past commits, with no checkout and no build, and estimates the test work that it would have
 * skipped. With scope.policy, it compares that candidate with the present policy. It writes replay.json and replay.html
 * to target/scope.
 */
@Mojo(name = "replay", aggregator = true, threadSafe = true)
public final class ReplayMojo extends PolicyMojo {
    private static final int PROGRESS_STEP = 100;

    /** How many first-parent commits to read. The default is 50. */
    @Parameter(property = "scope.commits")
    private @Nullable String commits;

    /** The timings file. The default is .scope/timings.json. */
    @Parameter(property = "scope.timings")
    private @Nullable String timings;

    private final MavenPluginManager plugins;

    @Inject
    public ReplayMojo(MavenSession session, MavenPluginManager plugins) {
        super(session);
        this.plugins = plugins;
    }

    @Override
    Settings configure(Settings settings) {
        return super.configure(settings).with(Property.COMMITS, commits).with(Property.TIMINGS, timings);
    }

    @Override
    void run(Settings settings) throws UsageException {
        TimingsStore timingsStore = new TimingsStore(settings);
        BuildFootprints footprints = new BuildFootprints(session, settings);
        Replayer replayer = new Replayer(
                reactor(settings),
                settings.root(),
                timingsStore.stored(),
                footprints.estimates(Policy.DEFAULT),
                new MavenReactor(session, settings.root()).goals(plugins, settings.policy(), "verify"));
        List<String> warnings = new ArrayList<>(timingsStore.warnings());
        warnings.addAll(footprints.notes().warnings());
        try (History history = History.of(new Checkout(settings.root()))) {
            History.Commits past = history.last(settings.commits());
            if (past.cutShort()) {
                warnings.add(
                        "This shallow clone has only " + Words.count(past.all().size(), "commit")
                                + " to replay. For more: git fetch --deepen=" + settings.commits());
            }
            IntConsumer progress = done -> {
                if (done % PROGRESS_STEP == 0) {
                    getLog().info("Replayed " + done + " of " + past.all().size() + " commits");
                }
            };
            Replay replay = replayer.replay(settings.policy(), history, past.all(), progress);
            Optional<Replay> present = settings.path(Property.POLICY).isPresent()
                    ? Optional.of(
                            replayer.replay(settings.with(Property.POLICY, "").policy(), history, past.all(), progress))
                    : Optional.empty();
            Publisher publisher = new Publisher(session, settings);
            Summary summary = ReplaySummary.of(replay, present, warnings);
            publisher.write("replay.json", ReplayJson.of(replay, present, past.cutShort()));
            publisher.write("replay.html", Html.of(new ReplayPage(replay).of(TopProject.origin(session), summary)));
            publisher.publish(summary.with("Report", publisher.shown("replay.html")), "replay.md");
        } catch (IOException e) {
            throw new UsageException(
                    "Scope cannot read the history: " + e.getMessage() + ". Use an ordinary or a blobless git clone.");
        }
    }
}
