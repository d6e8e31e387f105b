package dev.scope.internal.project.reactor;

/** How a module's build uses test coverage. */
public enum Coverage {
    NONE,
    /** The build measures coverage, so skipping tests leaves the measurement partial. */
    MEASURED,
    /** The build fails below a threshold, so the module's tests run together or not at all. */
    THRESHOLD
}
