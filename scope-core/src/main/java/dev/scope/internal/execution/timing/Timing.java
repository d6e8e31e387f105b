package dev.scope.internal.execution.timing;

/** How long a class took, and whether it failed the last time that it ran. */
public record Timing(long millis, boolean failed) {}
