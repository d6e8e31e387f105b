package dev.scope.internal.account;

import dev.scope.internal.run.ClassOutcome;
import dev.scope.internal.run.Status;

/**
 * How a class ended.
 *
 * @param detail what went wrong, or empty
 */
public record Result(Status status, int attempts, long millis, String detail) {
    static Result of(ClassOutcome outcome) {
        return new Result(outcome.status(), outcome.attempts(), outcome.millis(), outcome.detail());
    }
}
