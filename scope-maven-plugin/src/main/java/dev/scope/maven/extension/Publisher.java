package dev.scope.maven.extension;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE;

import dev.scope.internal.path.ProjectPaths;
import dev.scope.internal.run.Outcome;
import dev.scope.internal.store.Folder;
import dev.scope.internal.timing.TimingsJson;
import dev.scope.internal.view.BuildSummary;
import dev.scope.internal.view.DecisionJson;
import dev.scope.internal.view.Escape;
import dev.scope.internal.view.Summary;
import dev.scope.maven.survey.KnownTimings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.MavenProject;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Shows and writes the views of a finished build. A file that cannot be written never changes the verdict. */
final class Publisher {
    private static final Logger LOG = LoggerFactory.getLogger(Publisher.class);
    private static final String DECISION = "decision.json";

    private interface Write {
        void run() throws IOException;
    }

    private final MavenSession session;
    private final Folder folder;

    Publisher(MavenSession session) {
        this.session = session;
        this.folder = folderOf(session.getTopLevelProject());
    }

    static Folder folderOf(MavenProject project) {
        return new Folder(Path.of(project.getBuild().getDirectory(), "scope"));
    }

    void publish(Outcome outcome) {
        Path top = session.getTopLevelProject().getBasedir().toPath();
        Summary summary =
                BuildSummary.of(outcome, ProjectPaths.of(top, folder.path().resolve(DECISION)));
        summary.console().forEach(summary.warning() ? LOG::warn : LOG::info);
        attempt(DECISION, () -> folder.write(DECISION, DecisionJson.of(outcome)));
        attempt(KnownTimings.FILE, () -> folder.write(KnownTimings.FILE, TimingsJson.of(outcome.timings())));
        attempt("summary.md", () -> folder.write("summary.md", summary.markdown()));
        // The session's copy of the environment: under mvnd, the JVM's own is that of an earlier build.
        String stepSummary = session.getSystemProperties().getProperty("env.GITHUB_STEP_SUMMARY", "");
        if (!stepSummary.isEmpty()) {
            attempt(
                    "GITHUB_STEP_SUMMARY",
                    () -> Files.writeString(Path.of(stepSummary), "\n" + summary.markdown(), CREATE, APPEND));
        }
    }

    private static void attempt(String what, Write write) {
        try {
            write.run();
        } catch (IOException | InvalidPathException e) {
            LOG.warn("Scope could not write {}: {}", what, Escape.console(e.toString()));
        }
    }
}
