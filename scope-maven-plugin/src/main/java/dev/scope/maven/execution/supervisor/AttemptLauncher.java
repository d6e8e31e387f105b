package dev.scope.maven.execution.supervisor;

import dev.scope.internal.execution.AttemptLedgers;
import dev.scope.internal.execution.AttemptPlan;
import dev.scope.maven.execution.surefire.FailsafeSummary;
import dev.scope.maven.execution.surefire.SurefireResult;
import dev.scope.maven.execution.surefire.TestMojo;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecutionException;

/** Makes one attempt: the user's Surefire, with the agent in its forks and a watchdog beside them. */
final class AttemptLauncher {

    /**
     * The seconds added to Surefire's own time limit. That limit stays as a backstop, late enough for the watchdog to
     * take a thread dump first.
     */
    private static final int GRACE_SECONDS = 60;

    private final SupervisionRequest request;
    private final ReportFolder reports;
    private boolean measuresCoverage;

    AttemptLauncher(SupervisionRequest request, ReportFolder reports) {
        this.request = request;
        this.reports = reports;
    }

    /** Runs one attempt, and returns its output. Attempts are numbered from 1. */
    AttemptOutput launch(AttemptPlan plan, int number) throws IOException, MojoExecutionException {
        TestMojo mojo = request.mojos().configure(plan);
        if (number == 1) {
            measuresCoverage = mojo.measuresCoverage();
        } else {
            mojo.reportTo(reports.folderOf(number));
            mojo.appendCoverage();
        }
        Path folder = Files.createDirectories(request.folder().resolve("attempt-" + number));
        mojo.startAgentFirst(AgentJars.agent(folder), folder.toString());
        if (request.options().forkTimeout() > 0) {
            mojo.limitForks(
                    (int) Math.min(Integer.MAX_VALUE, (long) request.options().forkTimeout() + GRACE_SECONDS));
        }
        return watch(mojo, folder);
    }

    AttemptOutput launchWithoutAgent(AttemptPlan plan) throws IOException, MojoExecutionException {
        return watch(
                request.mojos().configure(plan),
                Files.createDirectories(request.folder().resolve("without-agent")));
    }

    boolean measuresCoverage() {
        return measuresCoverage;
    }

    private AttemptOutput watch(TestMojo mojo, Path folder) throws IOException, MojoExecutionException {
        // Failsafe makes the folder anew for its summary, so only this file shows whether it was deleted meanwhile.
        Path marker = Files.createFile(folder.resolve("started"));
        Instant start = Instant.now();
        Watchdog watchdog = new Watchdog(request, folder);
        ShutdownGuard guard = new ShutdownGuard(folder);
        SurefireResult result;
        try (guard;
                watchdog) {
            watchdog.start();
            result = guard.isStopping()
                    ? new SurefireResult(Optional.empty(), FailsafeSummary.EMPTY)
                    : mojo.call(folder.resolve("failsafe-summary"));
        }
        AttemptLedgers ledgers = new AttemptLedgers(folder, request.options().reruns());
        boolean deleted = !readAll(ledgers) || !Files.exists(marker);
        if (mojo.summaryFile().isPresent()
                && result.thrown().isPresent()
                && result.loss().isEmpty()) {
            // Failsafe throws for nothing that a test does.
            throw result.thrown().get();
        }
        return new AttemptOutput(
                start,
                result,
                ledgers,
                deleted,
                watchdog.loss().or(result::loss),
                guard.isStopping(),
                watchdog.notes());
    }

    /** Reads the ledgers, and returns false if one of them or their folder is gone. */
    private static boolean readAll(AttemptLedgers ledgers) throws IOException {
        try {
            ledgers.readNewLines();
            return true;
        } catch (NoSuchFileException e) {
            return false;
        }
    }
}
