package dev.scope.internal.support.protocol;

/** How one test ended, from best to worst. */
public enum TestOutcome {
    SKIPPED,
    PASSED,
    /** The test failed, and then passed one of Surefire's own reruns. */
    FLAKY,
    /** The test framework ended the test for taking too long. */
    TIMEOUT,
    ERROR,
    ASSERTION
}
