package dev.scope.maven.supervisor;

import dev.scope.internal.run.Ledgers;
import dev.scope.internal.run.Plan;
import dev.scope.internal.store.Folder;
import dev.scope.maven.surefire.Call;
import dev.scope.maven.surefire.FailsafeSummary;
import dev.scope.maven.surefire.TestMojo;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecutionException;

/** Makes one attempt: the user's Surefire, with the agent in its forks and a watchdog beside them. */
final class Launcher {
    static final String AGENT = "scope-agent.jar";

    /** Surefire's own limit stays as a backstop, late enough for the watchdog to take a thread dump first. */
    private static final int GRACE_SECONDS = 60;

    private final Assignment assignment;
    private final Reports reports;
    private boolean measuresCoverage;

    Launcher(Assignment assignment, Reports reports) {
        this.assignment = assignment;
        this.reports = reports;
    }

    /** Attempts are numbered from 1. */
    Launch launch(Plan plan, int number) throws IOException, MojoExecutionException {
        TestMojo mojo = assignment.mojos().configure(plan);
        if (number == 1) {
            Folder.delete(assignment.folder());
            measuresCoverage = mojo.measuresCoverage();
        } else {
            mojo.reportTo(reports.folderOf(number));
            mojo.appendCoverage();
        }
        Path folder = Files.createDirectories(assignment.folder().resolve("attempt-" + number));
        mojo.appendToArgLine("\"-javaagent:" + agent() + "=" + folder + "\"");
        if (assignment.options().forkTimeout() > 0) {
            mojo.limitForks((int)
                    Math.min(Integer.MAX_VALUE, (long) assignment.options().forkTimeout() + GRACE_SECONDS));
        }
        return watch(mojo, folder);
    }

    Launch launchWithoutAgent(Plan plan) throws IOException, MojoExecutionException {
        return watch(
                assignment.mojos().configure(plan),
                Files.createDirectories(assignment.folder().resolve("without-agent")));
    }

    boolean measuresCoverage() {
        return measuresCoverage;
    }

    private Launch watch(TestMojo mojo, Path folder) throws IOException, MojoExecutionException {
        Instant start = Instant.now();
        Watchdog watchdog = new Watchdog(assignment, folder);
        ShutdownGuard guard = new ShutdownGuard(folder);
        Call call;
        try (guard;
                watchdog) {
            watchdog.start();
            call = guard.isStopping()
                    ? new Call(Optional.empty(), FailsafeSummary.EMPTY)
                    : mojo.call(folder.resolve("failsafe-summary"));
        }
        Ledgers ledgers = new Ledgers(folder, assignment.options().reruns());
        ledgers.catchUp();
        if (mojo.summaryFile().isPresent()
                && call.thrown().isPresent()
                && call.loss().isEmpty()) {
            // Failsafe throws for nothing that a test does.
            throw call.thrown().get();
        }
        return new Launch(start, call, ledgers, watchdog.loss().or(call::loss), guard.isStopping(), watchdog.notes());
    }

    private Path agent() throws IOException {
        Path jar = assignment.folder().resolve(AGENT);
        if (!Files.exists(jar)) {
            try (InputStream in = Launcher.class.getResourceAsStream(AGENT)) {
                Files.copy(in, jar);
            }
        }
        return jar;
    }
}
