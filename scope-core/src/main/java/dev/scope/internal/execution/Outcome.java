package dev.scope.internal.execution;

import dev.scope.internal.support.text.EnumCodes;

/** What became of a planned class. */
public enum Outcome {
    FAILED,
    /** A lost fork, Ctrl-C or {@code skipAfterFailureCount} kept the class from running, or cancelled it. */
    NOT_RUN,
    /** The class timed out or was interrupted, and then passed alone in a fresh JVM. */
    RECOVERED,
    /** A test of the class failed, and then passed one of Surefire's own reruns. */
    FLAKY,
    PASSED,
    /** All tests of the class were skipped by the test framework. */
    DISABLED,
    /** The test framework reported no test for the class. */
    WITHOUT_TESTS;

    public String words() {
        return EnumCodes.of(this).replace('-', ' ');
    }

    /**
     * Returns whether a class with this outcome may have a footprint. Any other outcome either proves nothing, or shows
     * that the class depends on more than a footprint can tell.
     */
    public boolean earnsFootprint() {
        return this == PASSED || this == WITHOUT_TESTS;
    }

    public boolean isBad() {
        return this == FAILED || this == NOT_RUN;
    }
}
