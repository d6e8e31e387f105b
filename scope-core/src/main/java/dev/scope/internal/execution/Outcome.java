package dev.scope.internal.execution;

import dev.scope.internal.support.text.EnumCodes;

/** What became of a planned class. */
public enum Outcome {
    FAILED,
    NOT_RUN,
    /** Timed out or was interrupted, and then passed alone in a fresh JVM. */
    RECOVERED,
    /** Failed, and then passed one of Surefire's own reruns. */
    FLAKY,
    PASSED,
    DISABLED,
    WITHOUT_TESTS;

    public String words() {
        return EnumCodes.of(this).replace('-', ' ');
    }

    /** Anything else shows that the class depends on more than a footprint can tell, or proves nothing. */
    public boolean earnsFootprint() {
        return this == PASSED || this == WITHOUT_TESTS;
    }

    public boolean isBad() {
        return this == FAILED || this == NOT_RUN;
    }
}
