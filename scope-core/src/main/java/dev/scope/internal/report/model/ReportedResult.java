package dev.scope.internal.report.model;

import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.Outcome;

/**
 * How a class ended.
 *
 * @param detail what went wrong, or empty
 */
public record ReportedResult(Outcome outcome, int attempts, long millis, String detail) {
    static ReportedResult of(ClassResult result) {
        return new ReportedResult(result.outcome(), result.attempts(), result.millis(), result.detail());
    }
}
