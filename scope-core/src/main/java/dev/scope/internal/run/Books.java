package dev.scope.internal.run;

import dev.scope.internal.run.ClassRun.End;
import dev.scope.internal.run.TestResult.Kind;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The closed books of an execution: an outcome for every class that was planned or seen.
 *
 * @param strays failures that belong to no class
 * @param unexplainedLoss a lost fork that no attempt made up for
 */
public record Books(List<ClassOutcome> classes, List<TestResult> strays, Optional<String> unexplainedLoss) {
    public static final Books EMPTY = new Books(List.of(), List.of(), Optional.empty());

    public static Books close(List<Attempt> attempts) {
        Map<String, ClassOutcome> outcomes = new TreeMap<>();
        for (int i = 0; i < attempts.size(); i++) {
            Attempt attempt = attempts.get(i);
            for (String name : attempt.unstarted()) {
                ClassOutcome earlier = outcomes.get(name);
                if (earlier == null || earlier.run().isEmpty()) {
                    outcomes.put(name, unstarted(name, i, attempt));
                }
            }
            for (Map.Entry<String, ClassRun> run : attempt.runs().entrySet()) {
                ClassOutcome now = started(run.getKey(), run.getValue(), i, attempt);
                outcomes.merge(run.getKey(), now, (earlier, later) -> follow(earlier, later, attempt.plan()));
            }
        }
        return new Books(
                List.copyOf(outcomes.values()),
                attempts.stream().flatMap(attempt -> attempt.strays().stream()).toList(),
                Retry.unexplainedLoss(attempts));
    }

    private static ClassOutcome unstarted(String name, int index, Attempt attempt) {
        Optional<String> why = attempt.stopped() ? Optional.of("the run was stopped") : attempt.loss();
        Status status = why.isPresent() ? Status.NOT_RUN : Status.WITHOUT_TESTS;
        return new ClassOutcome(name, status, why.isEmpty(), 0, index, Optional.empty(), why.orElse(""));
    }

    private static ClassOutcome started(String name, ClassRun run, int index, Attempt attempt) {
        Status status = statusOf(run);
        String detail = run.tests().stream()
                .filter(test -> test.failed() || (test.kind() == Kind.FLAKY && status == Status.FLAKY))
                .max(Comparator.comparing(TestResult::kind))
                .map(test -> test.name() + ": " + test.message())
                .or(() -> run.end() == End.INTERRUPTED ? attempt.loss() : Optional.empty())
                .orElse(status == Status.NOT_RUN ? "the run was stopped" : "");
        boolean finished = run.end() != End.INTERRUPTED && status != Status.NOT_RUN;
        return new ClassOutcome(name, status, finished, 1, index, Optional.of(run), detail);
    }

    private static Status statusOf(ClassRun run) {
        if (run.isTroubled()) {
            return Status.FAILED;
        } else if (run.end() == End.CANCELLED) {
            return Status.NOT_RUN;
        } else if (run.has(Kind.FLAKY)) {
            return Status.FLAKY;
        } else if (run.ranATest()) {
            return Status.PASSED;
        }
        return run.tests().isEmpty() ? Status.WITHOUT_TESTS : Status.DISABLED;
    }

    /** Only its own rerun can clear a class, and only by running tests. */
    private static ClassOutcome follow(ClassOutcome earlier, ClassOutcome later, Plan plan) {
        boolean asked = plan.classes().contains(later.name());
        boolean isRerun = asked && plan.purpose() == Plan.Purpose.RERUN;
        int attempts = earlier.attempts() + 1;
        if (isRerun && (later.status() == Status.PASSED || later.status() == Status.FLAKY)) {
            return new ClassOutcome(
                    later.name(), Status.RECOVERED, true, attempts, later.attempt(), later.run(), earlier.detail());
        }
        boolean replaces = earlier.run().isEmpty()
                || (later.status() == Status.FAILED && (isRerun || earlier.status() != Status.FAILED));
        ClassOutcome stands = replaces ? later : earlier;
        return new ClassOutcome(
                stands.name(),
                stands.status(),
                stands.finished(),
                attempts,
                stands.attempt(),
                stands.run(),
                stands.detail());
    }

    public List<ClassOutcome> with(Status status) {
        return classes.stream().filter(outcome -> outcome.status() == status).toList();
    }

    /** Whether every class came to an end. If not, {@code testFailureIgnore} is no excuse. */
    public boolean complete() {
        return unexplainedLoss.isEmpty() && classes.stream().allMatch(ClassOutcome::finished);
    }

    public boolean green() {
        return complete() && strays.isEmpty() && with(Status.FAILED).isEmpty();
    }
}
