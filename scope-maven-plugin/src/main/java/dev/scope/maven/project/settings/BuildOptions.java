package dev.scope.maven.project.settings;

import dev.scope.internal.selection.mode.RunMode;

/**
 * The settings that steer a build's test executions, checked before the build starts.
 *
 * @param classTimeout the time limit of a test class in seconds, or 0 for no limit
 * @param recovers whether a timeout or a lost fork is retried
 * @param isolate whether a recording gives each class a JVM of its own
 */
public record BuildOptions(
        RunMode mode,
        int classTimeout,
        boolean recovers,
        boolean ordersClasses,
        boolean updatesTimings,
        boolean isolate,
        boolean prunes,
        boolean carriesCoverage) {
    public static BuildOptions of(Settings settings) throws UsageException {
        return new BuildOptions(
                new RunMode(settings.audit(), settings.reuse(), settings.record(), settings.shard()),
                settings.classTimeout(),
                settings.recover(),
                settings.order(),
                settings.updateTimings(),
                settings.isolate(),
                settings.prune(),
                settings.carryCoverage());
    }

    public BuildOptions withoutIsolation() {
        return new BuildOptions(
                mode, classTimeout, recovers, ordersClasses, updatesTimings, false, prunes, carriesCoverage);
    }
}
