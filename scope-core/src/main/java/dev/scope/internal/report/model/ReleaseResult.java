package dev.scope.internal.report.model;

import dev.scope.internal.support.text.EnumCodes;

/**
 * One row of a contract's table.
 *
 * @param version empty if the contract failed before it had any
 * @param detail why it failed or was left out, or which classes recovered
 */
public record ReleaseResult(
        String contract, String module, String version, Outcome outcome, long millis, String detail) {
    /** What became of it. */
    public enum Outcome {
        PASSED,
        FAILED,
        LEFT_OUT;

        public String words() {
            return EnumCodes.of(this).replace('-', ' ');
        }
    }

    public boolean failed() {
        return outcome == Outcome.FAILED;
    }
}
