package dev.scope.internal.run;

import java.util.List;
import java.util.Optional;

/**
 * The last word on one class.
 *
 * @param finished false if it never started, or its fork was lost while it ran
 * @param attempts how often it started
 * @param attempt the index of the attempt whose result stands
 * @param run what it did in that attempt, if it started
 * @param detail what went wrong, or empty
 */
public record ClassOutcome(
        String name,
        Status status,
        boolean finished,
        int attempts,
        int attempt,
        Optional<ClassRun> run,
        String detail) {

    public long millis() {
        return run.map(ClassRun::millis).orElse(0L);
    }

    public List<TestResult> tests() {
        return run.map(ClassRun::tests).orElse(List.of());
    }
}
