package dev.scope.internal.project.reactor;

/** How a module's build uses test coverage. */
public enum Coverage {
    NONE,
    /** It is measured, so skipped tests leave it partial. */
    MEASURED,
    /** The build fails below a threshold, so the module's tests run together or not at all. */
    THRESHOLD
}
