package dev.scope.internal.execution;

import java.util.List;
import java.util.Optional;

/**
 * The final result of one test class, over all attempts.
 *
 * @param finished false if the class was kept from starting, was cancelled, or lost its fork while it ran
 * @param attempts how often the class started
 * @param finalAttemptIndex the index of the attempt whose result counts
 * @param finalAttempt the class's run in that attempt, or empty if it never started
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

    /** The detail of a class that Ctrl-C or {@code skipAfterFailureCount} kept from running. */
    public static final String STOPPED = "the run was stopped";

    public boolean neverStarted() {
        return outcome == Outcome.NOT_RUN && attempts == 0;
    }

    public long millis() {
        return finalAttempt.map(ClassAttempt::millis).orElse(0L);
    }

    public List<TestResult> tests() {
        return finalAttempt.map(ClassAttempt::tests).orElse(List.of());
    }
}
