package dev.scope.maven.report;

import dev.scope.internal.execution.timing.TimingsJson;
import dev.scope.internal.feature.ci.StepSummary;
import dev.scope.internal.project.path.ProjectPaths;
import dev.scope.internal.report.console.BuildSummary;
import dev.scope.internal.report.console.Summary;
import dev.scope.internal.report.html.Html;
import dev.scope.internal.report.html.RunPage;
import dev.scope.internal.report.json.DecisionJson;
import dev.scope.internal.report.json.DecisionJsonReader;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.internal.support.json.UnusableFileException;
import dev.scope.internal.support.text.Escape;
import dev.scope.maven.execution.TimingsStore;
import dev.scope.maven.project.settings.OutputFolders;
import dev.scope.maven.project.settings.Settings;
import dev.scope.maven.project.settings.TopProject;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.maven.execution.MavenSession;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Shows summaries on the console, and writes reports to {@code target/scope}. A file that cannot be written is only a
 * warning.
 */
public final class Publisher {
    public static final String DECISION = "decision.json";
    public static final String REPORT = "report.html";

    private static final String SUMMARY = "summary.md";
    private static final Logger LOG = LoggerFactory.getLogger(Publisher.class);

    private interface Write {
        void run() throws IOException;
    }

    private final Path top;
    private final OutputFolder folder;
    private final String stepSummary;

    public Publisher(MavenSession session, Settings settings) {
        this.top = TopProject.of(session).getBasedir().toPath();
        this.folder = OutputFolders.ofBuild(session);
        this.stepSummary = settings.environment().getOrDefault("GITHUB_STEP_SUMMARY", "");
    }

    public OutputFolder folder() {
        return folder;
    }

    /** Returns the path of a file in the output folder, as messages show it. */
    public String shown(String name) {
        return ProjectPaths.of(top, folder.path().resolve(name));
    }

    public void publish(BuildReport report) {
        publish(BuildSummary.of(report, shown(REPORT)), SUMMARY);
        writeDetails(report);

        write(TimingsStore.FILE, TimingsJson.of(report.timings()));
    }

    /** Writes the report's files, without showing anything on the console or in the step summary. */
    public void write(BuildReport report) {
        write(SUMMARY, BuildSummary.of(report, shown(REPORT)).markdown());
        writeDetails(report);
    }

    private void writeDetails(BuildReport report) {
        // Both texts are megabytes long in a large reactor, and Maven is idle by now.
        CompletableFuture<String> page = CompletableFuture.supplyAsync(() -> Html.of(RunPage.of(report)));
        String decision = DecisionJson.of(report);
        write(DECISION, decision);
        report.provenance()
                .shardSignature()
                .ifPresent(signature -> write(ShardFiles.name(signature.shard()), decision));
        write(REPORT, page.join());
    }

    public Optional<BuildReport> lastReport() {
        try {
            return Optional.of(DecisionJsonReader.read(folder.path().resolve(DECISION)));
        } catch (UnusableFileException e) {
            return Optional.empty();
        }
    }

    /** Shows a summary on the console, and writes it to the named file and to GitHub's step summary. */
    public void publish(Summary summary, String name) {
        show(summary);
        write(name, summary.markdown());
        if (!stepSummary.isEmpty()) {
            attempt(
                    "GITHUB_STEP_SUMMARY",
                    () -> StepSummary.append(
                            Path.of(stepSummary), summary.markdown(), "`" + name + "` of Scope's results"));
        }
    }

    public static void show(Summary summary) {
        Consumer<String> log = switch (summary.level()) {
            case INFO -> LOG::info;
            case WARNING -> LOG::warn;
            case FAILURE -> LOG::error;
        };
        summary.console().forEach(log);
    }

    public void write(String name, String content) {
        attempt(name, () -> folder.write(name, content));
    }

    private static void attempt(String what, Write write) {
        try {
            write.run();
        } catch (IOException | InvalidPathException e) {
            LOG.warn("Scope could not write {}: {}", what, Escape.console(e.toString()));
        }
    }
}
