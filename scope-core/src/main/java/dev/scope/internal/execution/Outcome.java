package dev.scope.internal.execution;

import dev.scope.internal.support.text.EnumCodes;

/** What became of a planned class. */
public enum Outcome {
    FAILED,
    NOT_RUN,
    /** The class timed out or was interrupted, and then passed alone in a fresh JVM. */
    RECOVERED,
    /** A test of the class failed, and then passed one of Surefire's own reruns. */
    FLAKY,
    PASSED,
    DISABLED,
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
