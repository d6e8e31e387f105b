package dev.scope.maven.execution.supervisor;

import dev.scope.internal.execution.Attempt;
import dev.scope.internal.execution.AttemptLedgers;
import dev.scope.internal.execution.AttemptPlan;
import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.CompletedExecution;
import dev.scope.internal.execution.ExecutionResults;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.execution.RecoveryVerdict;
import dev.scope.internal.execution.RetryRules;
import dev.scope.internal.execution.SkippedDependents;
import dev.scope.internal.execution.TestResult;
import dev.scope.internal.support.text.Escape;
import dev.scope.internal.support.text.Words;
import dev.scope.maven.execution.surefire.ClassReport;
import dev.scope.maven.execution.surefire.FailsafeSummary;
import dev.scope.maven.execution.surefire.SurefireResult;
import dev.scope.maven.execution.surefire.TestOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the attempts that {@link RetryRules} asks for, and gives the execution's verdict. */
public final class Supervisor {
    private static final Logger LOG = LoggerFactory.getLogger(Supervisor.class);
    private static final int MOST_NAMED = 5;

    private final SupervisionRequest request;
    private final AttemptLauncher launcher;
    private final ReportFolder reports;
    private final List<Attempt> attempts = new ArrayList<>();
    private final List<AttemptOutput> outputs = new ArrayList<>();

    public Supervisor(SupervisionRequest request) {
        this.request = request;
        this.reports = new ReportFolder(request);
        this.launcher = new AttemptLauncher(request, reports);
    }

    public SupervisionResult run() throws IOException, MojoExecutionException {
        reports.deleteEarlierRecovery();
        AttemptPlan plan = AttemptPlan.first(request.classes());
        AttemptOutput first = launcher.launch(plan, 1);
        Optional<String> whyUnreliable = first.whyUnreliable();
        if (whyUnreliable.isPresent()) {
            return unsupervised(first, whyUnreliable.get());
        }
        boolean lostAFork = first.surefireResult().loss().isPresent();
        if (first.ledgers().isEmpty() && lostAFork && !first.userStopped() && !reports.anyWrittenSince(first.start())) {
            LOG.warn("Scope found that the test JVM did not start, and tries once without its agent.");
            return unsupervised(launcher.launchWithoutAgent(plan), "the test JVM did not start with Scope's agent");
        }
        if (!first.ledgers().sawTests() && !lostAFork && reports.anyTestsSince(first.start())) {
            return unsupervised(first, AttemptLedgers.UNKNOWN_PROVIDER);
        }
        for (Optional<AttemptPlan> next = addAttempt(plan, first); request.recovers() && next.isPresent(); ) {
            announce(next.get());
            next = addAttempt(next.get(), launcher.launch(next.get(), attempts.size() + 1));
        }
        return conclude(ExecutionResults.of(attempts));
    }

    private Optional<AttemptPlan> addAttempt(AttemptPlan plan, AttemptOutput output) {
        outputs.add(output);
        attempts.add(output.asAttempt(plan, request.options()));
        return RetryRules.next(attempts, request.options().stopAfter())
                .map(next -> SkippedDependents.addTo(next, attempts, request.dependencies()));
    }

    private void announce(AttemptPlan plan) {
        List<String> together = List.copyOf(request.dependencies().withNeeded(plan.classes(), request.classes()));
        if (plan.purpose() == AttemptPlan.Purpose.REST) {
            LOG.warn(
                    "Scope lost a fork, and runs the {} that had not started",
                    Words.count(plan.classes().size(), "test class"));
        } else if (together.size() > 1) {
            LOG.warn(
                    "Scope reruns a class that timed out or was interrupted in a fresh JVM, where these run together because of their dependencies: {}",
                    Escape.console(Words.list(together, MOST_NAMED)));
        } else {
            LOG.warn(
                    "Scope reruns {} alone in a fresh JVM, as it timed out or was interrupted",
                    Escape.console(String.join("", plan.classes())));
        }
    }

    /**
     * Returns the result of an execution whose classes Scope could not follow. Surefire's verdict counts, except that a
     * lost fork always fails the build.
     */
    private SupervisionResult unsupervised(AttemptOutput output, String why) {
        return new SupervisionResult(
                CompletedExecution.unsupervised(request.execution(), why, output.notes()),
                output.surefireResult().thrown(),
                output.surefireResult().summary(),
                output.loss().map(loss -> request.execution().name() + " did not finish: " + loss),
                request.options().ignoresFailures());
    }

    private SupervisionResult conclude(ExecutionResults results) throws IOException {
        SurefireResult last = outputs.get(outputs.size() - 1).surefireResult();
        Optional<String> unfinished = results.complete() ? Optional.empty() : Optional.of(describe(results));
        if (attempts.size() == 1 && attempts.get(0).loss().isEmpty()) {
            long failures = attempts.get(0).tests().filter(TestResult::failed).count();
            if (failures > 0 && !last.failed() && !request.options().ignoresFailures()) {
                return overrule(results, last.summary(), failures, unfinished);
            }
            return new SupervisionResult(
                    completed(results, notes()),
                    last.thrown(),
                    last.summary(),
                    unfinished,
                    request.options().ignoresFailures());
        }
        List<ClassReport> counted =
                reports.keepFinalReports(results, outputs.get(0).start(), attempts);
        List<String> notes = notes();
        notes.add("the reports that a later attempt replaced, and those that were cut short, are in "
                + request.shown(reports.archive()));
        String forkMessage = results.complete()
                ? ""
                : outputs.stream()
                        .map(AttemptOutput::surefireResult)
                        .filter(result -> result.loss().isPresent())
                        .map(SurefireResult::message)
                        .reduce((earlier, later) -> later)
                        .orElse("");
        FailsafeSummary summary = counted.stream()
                .map(ClassReport::counts)
                .reduce(new FailsafeSummary(0, 0, 0, 0, 0, forkMessage, false), FailsafeSummary::plus);
        return new SupervisionResult(
                completed(results, notes),
                failure(results, summary),
                summary,
                unfinished,
                request.options().ignoresFailures());
    }

    /** Fails an execution that Surefire took for green, although some of its tests never passed. */
    private SupervisionResult overrule(
            ExecutionResults results, FailsafeSummary counted, long failures, Optional<String> unfinished) {
        List<String> notes = notes();
        notes.add(Words.count(failures, "test") + " failed and never passed, although Surefire counted no failure");
        FailsafeSummary summary = counted.plus(new FailsafeSummary(0, 0, failures, 0, 0, "", false));
        return new SupervisionResult(completed(results, notes), failure(results, summary), summary, unfinished, false);
    }

    private CompletedExecution completed(ExecutionResults results, List<String> notes) {
        return new CompletedExecution(request.execution(), results, Optional.empty(), notes);
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (int i = 0; i < attempts.size(); i++) {
            int number = i + 1;
            attempts.get(i).loss().ifPresent(loss -> notes.add("attempt " + number + " was cut short: " + loss));
            notes.addAll(outputs.get(i).notes());
        }
        if (launcher.measuresCoverage()
                && attempts.stream().anyMatch(attempt -> attempt.loss().isPresent())) {
            notes.add("coverage may be partial, as JaCoCo cannot save the data of a fork that is halted or killed");
        }
        return notes;
    }

    private String describe(ExecutionResults results) {
        List<String> parts = new ArrayList<>();
        for (Outcome outcome : List.of(Outcome.FAILED, Outcome.NOT_RUN)) {
            List<String> names =
                    results.with(outcome).stream().map(ClassResult::name).toList();
            if (!names.isEmpty()) {
                parts.add(Words.list(names, MOST_NAMED) + (outcome == Outcome.FAILED ? " failed" : " did not run"));
            }
        }
        results.unexplainedLoss().ifPresent(loss -> parts.add(loss + " outside any class"));
        results.failuresOutsideClasses().stream().findFirst().ifPresent(failure -> parts.add(failure.message()));
        return Escape.console("In " + request.execution().name() + ", " + String.join("; ", parts) + ". See "
                + request.shown(request.options().reports()) + ".");
    }

    private Optional<MojoExecutionException> failure(ExecutionResults results, FailsafeSummary summary) {
        TestOptions options = request.options();
        return switch (RecoveryVerdict.of(results, options.ignoresFailures(), options.failOnFlakeCount())) {
            case PASSED, FAILURES_IGNORED -> Optional.empty();
            case UNFINISHED, FAILED ->
                Optional.of(new MojoExecutionException((describe(results) + "\n" + summary.failureMessage()).strip()));
            case TOO_MANY_FLAKES ->
                Optional.of(new MojoExecutionException(Words.count(results.flakyTests(), "test")
                        + " passed only when rerun, and failOnFlakeCount is " + options.failOnFlakeCount() + "."));
        };
    }
}
