package dev.scope.maven.publish;

import dev.scope.internal.account.Account;
import dev.scope.internal.account.DecisionJson;
import dev.scope.internal.account.DecisionReader;
import dev.scope.internal.ci.StepSummary;
import dev.scope.internal.page.Html;
import dev.scope.internal.page.RunPage;
import dev.scope.internal.path.ProjectPaths;
import dev.scope.internal.store.Folder;
import dev.scope.internal.store.UnusableFileException;
import dev.scope.internal.text.Escape;
import dev.scope.internal.timing.TimingsJson;
import dev.scope.internal.view.BuildSummary;
import dev.scope.internal.view.Summary;
import dev.scope.maven.settings.Settings;
import dev.scope.maven.settings.TopProject;
import dev.scope.maven.survey.KnownTimings;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Shows and writes views. A file that cannot be written never changes the verdict. */
public final class Publisher {
    public static final String DECISION = "decision.json";
    public static final String REPORT = "report.html";

    private static final String SUMMARY = "summary.md";
    private static final Logger LOG = LoggerFactory.getLogger(Publisher.class);

    private interface Write {
        void run() throws IOException;
    }

    private final Path top;
    private final Folder folder;
    private final String stepSummary;

    public Publisher(MavenSession session, Settings settings) {
        this.top = TopProject.of(session).getBasedir().toPath();
        this.folder = folderOf(TopProject.of(session));
        this.stepSummary = settings.environment().getOrDefault("GITHUB_STEP_SUMMARY", "");
    }

    public static Folder folderOf(MavenProject project) {
        return new Folder(Path.of(project.getBuild().getDirectory(), "scope"));
    }

    public Folder folder() {
        return folder;
    }

    /** The path of one of its files, as messages show it. */
    public String shown(String name) {
        return ProjectPaths.of(top, folder.path().resolve(name));
    }

    public void publish(Account account) {
        publish(BuildSummary.of(account, shown(REPORT)), SUMMARY);
        writeDetails(account);

        write(KnownTimings.FILE, TimingsJson.of(account.timings()));
    }

    /** Writes its views, and shows none. */
    public void write(Account account) {
        write(SUMMARY, BuildSummary.of(account, shown(REPORT)).markdown());
        writeDetails(account);
    }

    private void writeDetails(Account account) {
        String decision = DecisionJson.of(account);
        write(DECISION, decision);
        account.provenance().stamp().ifPresent(stamp -> write(ShardFiles.name(stamp.shard()), decision));
        write(REPORT, Html.of(RunPage.of(account)));
    }

    public Optional<Account> lastAccount() {
        try {
            return Optional.of(DecisionReader.read(folder.path().resolve(DECISION)));
        } catch (UnusableFileException e) {
            return Optional.empty();
        }
    }

    /** On the console, in the named file and in the step summary. */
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
        summary.console().forEach(summary.warning() ? LOG::warn : LOG::info);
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
