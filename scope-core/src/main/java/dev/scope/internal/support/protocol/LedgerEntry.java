package dev.scope.internal.support.protocol;

/** The kinds of line in a ledger. A line holds the time, the kind, and the fields that the kind names. */
public enum LedgerEntry {
    /** The fork has started. The field is its process id. */
    FORK,
    /** The test provider has started. */
    PROVIDER_STARTED,
    /** The test provider has returned. */
    PROVIDER_RETURNED,
    /** The named class has one more part to run, such as its tests for a second engine. */
    EXPECT,
    /** The named class has started. */
    BEGIN,
    /** The named class has ended. */
    END,
    /** The framework has finished every class that it had announced or begun, which also ends a round. */
    END_ALL,
    /** Another round of tests follows. Only a pass in a later round can be the rerun of a failure. */
    NEXT_ROUND,
    /** The framework left out tests of the named class because it was told to stop. */
    CANCEL,
    /** Reports may show the tests of the class in the first field under the name in the second. */
    ALIAS,
    /** A test has ended. The fields are its class, id, name, {@link TestOutcome}, milliseconds and stack trace. */
    TEST,
    /** Surefire has reported its first passing test. */
    REPORTED_PASS,
    /** Surefire has reported a failed test. */
    REPORTED_FAILURE,
    /** The fork is exiting and leaves a process behind. The field is that process's id. */
    ORPHAN,
    /** The agent failed, so the ledger may lack something. The field is the cause. */
    UNRELIABLE;

    public static final String FILE_SUFFIX = ".ledger";
}
