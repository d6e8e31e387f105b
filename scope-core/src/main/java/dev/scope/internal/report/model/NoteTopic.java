package dev.scope.internal.report.model;

/** What a note in a {@link BuildReport} is about. */
public enum NoteTopic {
    /** The goals that failed the build, each with its module and Maven's message. */
    FAILED_GOALS("failedGoals"),
    /** The modules that the build never started, as it had failed. */
    NOT_BUILT("notBuilt"),
    /** What narrowed the run, apart from selection. */
    PARTIAL("partialBecause"),
    /** The modules whose measured coverage lacks skipped tests. */
    PARTLY_COVERED("partlyCovered"),
    /** Lost forks, thread dumps, and failures outside any class. */
    FORKS("forks"),
    UNSUPERVISED("unsupervised"),
    /** Executions that run whole or not at all. */
    WHOLE("whole"),
    /** How many footprints were recorded. */
    RECORDED("recorded"),
    /** The classes whose footprints are open, and why. */
    OPEN("openFootprints"),
    /** How this machine differs from the one whose footprints skipped a class. */
    TOLERATED("tolerated"),
    /** The checks that pruning limited to the changed files, each with its module. */
    LIMITED("limitedChecks"),
    WARNINGS("warnings"),
    HINTS("hints");

    private final String field;

    NoteTopic(String field) {
        this.field = field;
    }

    public String field() {
        return field;
    }
}
