package dev.scope.internal.execution;

import java.util.List;
import java.util.Optional;

/**
 * The last word on one class.
 *
 * @param finished false if it never started, or its fork was lost while it ran
 * @param attempts how often it started
 * @param finalAttemptIndex the index of the attempt whose result stands
 * @param finalAttempt what it did in that attempt, if it started
 * @param detail what went wrong, or empty
 */
public record ClassResult(
        String name,
        Outcome outcome,
        boolean finished,
        int attempts,
        int finalAttemptIndex,
        Optional<ClassAttempt> finalAttempt,
        String detail) {

    public long millis() {
        return finalAttempt.map(ClassAttempt::millis).orElse(0L);
    }

    public List<TestResult> tests() {
        return finalAttempt.map(ClassAttempt::tests).orElse(List.of());
    }
}
