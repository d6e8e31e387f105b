package dev.scope.internal.execution.timing;

/**
 * How long a class took, and whether it failed the last time that it ran.
 *
 * @param fullRunMillis what it took when no class beside it was skipped. A class that runs alone also pays for start-up
 *     that others would share, such as a Spring context's
 */
public record Timing(long millis, boolean failed, long fullRunMillis) {
    public Timing(long millis, boolean failed) {
        this(millis, failed, millis);
    }
}
