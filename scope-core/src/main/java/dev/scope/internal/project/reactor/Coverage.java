package dev.scope.internal.project.reactor;

/** How a module's build uses test coverage. */
public enum Coverage {
    NONE,
    /** The build measures coverage, which lacks the skipped tests unless theirs is carried over. */
    MEASURED,
    /** The build fails below a threshold, so each test class must run or have its coverage carried over. */
    THRESHOLD,
    /** As {@link #THRESHOLD}, but the threshold is over the merged coverage of several modules. */
    MERGED_THRESHOLD;

    public boolean hasThreshold() {
        return this == THRESHOLD || this == MERGED_THRESHOLD;
    }
}
