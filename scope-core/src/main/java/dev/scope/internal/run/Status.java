package dev.scope.internal.run;

import java.util.Locale;

/** What became of a planned class. */
public enum Status {
    FAILED,
    NOT_RUN,
    /** Timed out or was interrupted, and then passed alone in a fresh JVM. */
    RECOVERED,
    /** Failed, and then passed one of Surefire's own reruns. */
    FLAKY,
    PASSED,
    DISABLED,
    WITHOUT_TESTS;

    /** The name in stored files. */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public String words() {
        return code().replace('-', ' ');
    }

    public boolean isBad() {
        return this == FAILED || this == NOT_RUN;
    }
}
