package dev.scope.internal.report.model;

import dev.scope.internal.support.text.EnumCodes;

/**
 * The result of running a contract's tests against one release.
 *
 * @param version empty if the contract failed before any release was found
 * @param detail why the release failed or was left out, or which classes recovered
 */
public record ReleaseResult(
        String contract, String module, String version, Outcome outcome, long millis, String detail) {
    /** Whether a release passed, failed or was not tested. */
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
