package dev.scope.internal.report.model;

import dev.scope.internal.feature.gate.Requirement;

/**
 * The real result of one test execution or check.
 *
 * @param content see {@link Requirement}
 */
public record Finding(String subject, String content, Result result) {
    /** From best to worst. */
    public enum Result {
        PASSED,
        /** Nothing failed, but not all of it ran. */
        PARTIAL,
        /** Stored before it starts, so that a killed build cannot hide a failure. */
        UNFINISHED,
        FAILED
    }

    Finding as(Result other) {
        return new Finding(subject, content, other);
    }
}
