package dev.scope.internal.selection;

/** The grounds for a verdict. The first ten are the rows of the {@link VerdictTable}, in order. */
public enum Rule {
    BASELINE_TEST(true, "never skipped"),
    CHANGED(true, "changed"),
    GROUP_CHANGED(true, "in group %s"),
    FOOTPRINT_CHANGED(true, "using something that changed"),
    FOOTPRINT_HOLDS(false, "using nothing that changed"),
    REFERS_TO_CHANGED(true, "using a changed test class"),
    REACHED(true, "reached by a change"),
    GROUP_UNCHANGED(false, "in group %s"),
    UNREACHED(false, "reached by no change"),
    BASELINE(true, "in no group"),
    FAILED_BEFORE(true, "that did not pass last time"),
    UNRECORDED(true, "not recorded yet"),
    PREREQUISITE_CHANGED(true, "depending on a changed class"),
    PREREQUISITE(true, "needed by another class"),
    COVERAGE_THRESHOLD(true, "for a coverage threshold"),
    INDIVISIBLE(true, "in an execution that cannot be narrowed"),
    FULL_RUN(true, "in a full run"),
    AUDITED(true, "for the audit"),
    REUSED(false, "already passed on these files"),
    OTHER_SHARD(false, "in other shards");

    private final boolean runs;
    private final String countLabel;

    Rule(boolean runs, String countLabel) {
        this.runs = runs;
        this.countLabel = countLabel;
    }

    public boolean runs() {
        return runs;
    }

    String countLabel(String subject) {
        return countLabel.replace("%s", subject);
    }

    /** Returns whether a class with this rule was decided before its footprint was looked at. */
    boolean precedesFootprints() {
        return compareTo(FOOTPRINT_CHANGED) < 0 || this == FULL_RUN;
    }
}
