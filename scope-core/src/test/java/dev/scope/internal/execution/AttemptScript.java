package dev.scope.internal.execution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.execution.ClassAttempt.End;
import dev.scope.internal.support.protocol.TestOutcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Plays attempts in one fork through the retry table. Each start of a class takes its next event, and then passes. */
final class AttemptScript {
    enum Event {
        PASS,
        FLAKE,
        SKIP,
        TIME_OUT,
        ERR,
        FAIL,
        CRASH,
        FAIL_THEN_CRASH,
        CRASH_BEFORE,
        CRASH_AFTER
    }

    private final Map<String, Deque<Event>> events = new TreeMap<>();
    private final List<Attempt> attempts = new ArrayList<>();
    private final List<Event> played = new ArrayList<>();

    AttemptScript with(String name, Event... next) {
        events.put(name, new ArrayDeque<>(List.of(next)));
        return this;
    }

    ExecutionResults play(int stopAfter) {
        Optional<AttemptPlan> plan = Optional.of(AttemptPlan.first(events.keySet()));
        while (plan.isPresent()) {
            attempts.add(attempt(plan.get()));
            assertThat(attempts).as("attempts").hasSizeLessThanOrEqualTo(2 * events.size() + 1);
            plan = RetryRules.next(attempts, stopAfter);
        }
        return ExecutionResults.of(attempts);
    }

    List<String> plans() {
        return attempts.stream()
                .map(attempt -> String.join("", attempt.plan().classes()))
                .toList();
    }

    List<Event> played() {
        return played;
    }

    private Attempt attempt(AttemptPlan plan) {
        Map<String, ClassAttempt> runs = new TreeMap<>();
        for (String name : plan.classes()) {
            Event event = Objects.requireNonNullElse(events.get(name).poll(), Event.PASS);
            played.add(event);
            if (event != Event.CRASH_BEFORE) {
                runs.put(name, run(event));
            }
            if (event.name().contains("CRASH")) {
                return new Attempt(plan, runs, List.of(), Optional.of("lost"), false);
            }
        }
        return new Attempt(plan, runs, List.of(), Optional.empty(), false);
    }

    private static ClassAttempt run(Event event) {
        TestOutcome kind = switch (event) {
            case FLAKE -> TestOutcome.FLAKY;
            case SKIP -> TestOutcome.SKIPPED;
            case TIME_OUT -> TestOutcome.TIMEOUT;
            case ERR -> TestOutcome.ERROR;
            case FAIL, FAIL_THEN_CRASH -> TestOutcome.ASSERTION;
            default -> TestOutcome.PASSED;
        };
        End end = event == Event.CRASH || event == Event.FAIL_THEN_CRASH ? End.INTERRUPTED : End.FINISHED;
        return new ClassAttempt(end, 1, List.of(new TestResult("test", kind, 1, "")), Set.of());
    }
}
