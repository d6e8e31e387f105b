package dev.scope.maven.supervisor;

import dev.scope.internal.run.Attempt;
import dev.scope.internal.run.Books;
import dev.scope.internal.run.ClassOutcome;
import dev.scope.internal.run.ExecutionOutcome;
import dev.scope.internal.run.Ledgers;
import dev.scope.internal.run.Plan;
import dev.scope.internal.run.Retry;
import dev.scope.internal.run.Status;
import dev.scope.internal.text.Escape;
import dev.scope.internal.text.Words;
import dev.scope.maven.surefire.Call;
import dev.scope.maven.surefire.ClassReport;
import dev.scope.maven.surefire.FailsafeSummary;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.maven.plugin.MojoExecutionException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Makes the attempts that the retry table asks for, and gives the execution's verdict. */
public final class Supervisor {
    private static final Logger LOG = LoggerFactory.getLogger(Supervisor.class);
    private static final int MOST_NAMED = 5;

    private final Assignment assignment;
    private final Launcher launcher;
    private final Reports reports;
    private final List<Attempt> attempts = new ArrayList<>();
    private final List<Launch> launches = new ArrayList<>();

    public Supervisor(Assignment assignment) {
        this.assignment = assignment;
        this.reports = new Reports(assignment);
        this.launcher = new Launcher(assignment, reports);
    }

    public Supervision run() throws IOException, MojoExecutionException {
        reports.forgetEarlierBuild();
        Plan plan = Plan.first(assignment.classes());
        Launch first = launcher.launch(plan, 1);
        if (first.ledgers().isEmpty()
                && first.call().loss().isPresent()
                && !first.userStopped()
                && !reports.anyWrittenSince(first.start())) {
            LOG.warn("Scope found that the test JVM did not start, and tries once without its agent.");
            return unsupervised(launcher.launchWithoutAgent(plan), "the test JVM did not start with Scope's agent");
        }
        Optional<String> blindness = first.ledgers().blindness();
        if (blindness.isPresent()
                || (!first.ledgers().sawTests()
                        && first.call().loss().isEmpty()
                        && reports.anyTestsSince(first.start()))) {
            return unsupervised(first, blindness.orElse(Ledgers.UNKNOWN_PROVIDER));
        }
        for (Optional<Plan> next = enter(plan, first); next.isPresent(); ) {
            announce(next.get());
            next = enter(next.get(), launcher.launch(next.get(), attempts.size() + 1));
        }
        return conclude(Books.close(attempts));
    }

    private Optional<Plan> enter(Plan plan, Launch launch) {
        launches.add(launch);
        attempts.add(launch.asAttempt(plan, assignment.options()));
        return Retry.next(attempts, assignment.options().stopAfter());
    }

    private void announce(Plan plan) {
        if (plan.purpose() == Plan.Purpose.REST) {
            LOG.warn(
                    "Scope lost a fork, and runs the {} that had not started",
                    Words.count(plan.classes().size(), "test class"));
        } else {
            LOG.warn(
                    "Scope reruns {} alone in a fresh JVM, as it timed out or was interrupted",
                    Escape.console(String.join("", plan.classes())));
        }
    }

    /** Surefire's verdict stands, except that nothing excuses a lost fork. */
    private Supervision unsupervised(Launch launch, String why) {
        return new Supervision(
                ExecutionOutcome.unsupervised(assignment.module(), assignment.name(), why, launch.notes()),
                launch.call().thrown(),
                launch.call().summary(),
                launch.loss().map(loss -> assignment.name() + " did not finish: " + loss),
                assignment.options().ignoresFailures());
    }

    private Supervision conclude(Books books) throws IOException {
        Call last = launches.get(launches.size() - 1).call();
        Optional<String> unfinished = books.complete() ? Optional.empty() : Optional.of(describe(books));
        if (attempts.size() == 1 && attempts.get(0).loss().isEmpty()) {
            return new Supervision(
                    outcome(books, notes()),
                    last.thrown(),
                    last.summary(),
                    unfinished,
                    assignment.options().ignoresFailures());
        }
        List<ClassReport> counted = reports.settle(books, launches.get(0).start(), attempts.size());
        List<String> notes = notes();
        notes.add("the reports of each attempt that do not stand are in " + assignment.shown(reports.archive()));
        String forkMessage = books.complete()
                ? ""
                : launches.stream()
                        .map(Launch::call)
                        .filter(call -> call.loss().isPresent())
                        .map(Call::message)
                        .reduce((earlier, later) -> later)
                        .orElse("");
        FailsafeSummary summary = counted.stream()
                .map(ClassReport::counts)
                .reduce(new FailsafeSummary(0, 0, 0, 0, 0, forkMessage, false), FailsafeSummary::plus);
        return new Supervision(
                outcome(books, notes),
                failure(books, summary),
                summary,
                unfinished,
                assignment.options().ignoresFailures());
    }

    private Optional<MojoExecutionException> failure(Books books, FailsafeSummary summary) {
        int mostFlakes = assignment.options().mostFlakes();
        if (!books.complete() || (!books.green() && !assignment.options().ignoresFailures())) {
            return Optional.of(new MojoExecutionException((describe(books) + "\n" + summary.failureMessage()).strip()));
        } else if (mostFlakes > 0
                && summary.flakes() >= mostFlakes
                && !assignment.options().ignoresFailures()) {
            return Optional.of(new MojoExecutionException(Words.count(summary.flakes(), "test")
                    + " passed only when rerun, and failOnFlakeCount is " + mostFlakes + "."));
        }
        return Optional.empty();
    }

    private ExecutionOutcome outcome(Books books, List<String> notes) {
        return new ExecutionOutcome(assignment.module(), assignment.name(), books, Optional.empty(), notes);
    }

    private List<String> notes() {
        List<String> notes = new ArrayList<>();
        for (int i = 0; i < attempts.size(); i++) {
            int number = i + 1;
            attempts.get(i).loss().ifPresent(loss -> notes.add("attempt " + number + " was cut short: " + loss));
            notes.addAll(launches.get(i).notes());
        }
        if (launcher.measuresCoverage()
                && attempts.stream().anyMatch(attempt -> attempt.loss().isPresent())) {
            notes.add("coverage may be partial, as JaCoCo cannot save the data of a fork that is halted or killed");
        }
        return notes;
    }

    private String describe(Books books) {
        List<String> parts = new ArrayList<>();
        for (Status status : List.of(Status.FAILED, Status.NOT_RUN)) {
            List<String> names =
                    books.with(status).stream().map(ClassOutcome::name).toList();
            if (!names.isEmpty()) {
                parts.add(Words.list(names, MOST_NAMED) + (status == Status.FAILED ? " failed" : " did not run"));
            }
        }
        books.unexplainedLoss().ifPresent(loss -> parts.add(loss + " outside any class"));
        books.strays().stream().findFirst().ifPresent(stray -> parts.add(stray.message()));
        return Escape.console("In " + assignment.name() + ", " + String.join("; ", parts) + ". See "
                + assignment.shown(assignment.options().reports()) + ".");
    }
}
