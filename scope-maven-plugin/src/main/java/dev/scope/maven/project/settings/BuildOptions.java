package dev.scope.maven.project.settings;

import dev.scope.internal.selection.mode.RunMode;

/**
 * The settings that steer a build's test executions, checked before the build starts.
 *
 * @param classTimeout the time limit of a test class in seconds, or 0 for no limit
 * @param recovers whether a timeout or a lost fork is retried
 * @param isolate whether a recording gives each class a JVM of its own
 * @param local whether the build has {@code scope.local}
 */
public record BuildOptions(
        RunMode mode,
        int classTimeout,
        boolean recovers,
        boolean ordersClasses,
        boolean updatesTimings,
        boolean isolate,
        boolean prunes,
        boolean carriesCoverage,
        boolean local) {
    public static BuildOptions of(Settings settings) throws UsageException {
        if (settings.local() && settings.shard().isPresent()) {
            throw new UsageException(
                    "scope.local is for one machine, and scope.shard for several. Remove one of them.");
        }
        return new BuildOptions(
                new RunMode(
                        settings.audit(), settings.reuse(), settings.record() || settings.local(), settings.shard()),
                settings.classTimeout(),
                settings.recover(),
                settings.order(),
                settings.updateTimings(),
                settings.isolate(),
                settings.prune(),
                settings.carryCoverage(),
                settings.local());
    }

    /** Returns whether the build renews main's footprints and the records of the modules. */
    public boolean recordsForMain() {
        return mode.record() && !local;
    }

    public BuildOptions withoutIsolation() {
        return new BuildOptions(
                mode, classTimeout, recovers, ordersClasses, updatesTimings, false, prunes, carriesCoverage, local);
    }
}
