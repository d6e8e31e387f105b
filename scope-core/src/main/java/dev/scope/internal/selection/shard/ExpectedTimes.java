package dev.scope.internal.selection.shard;

import dev.scope.internal.project.reactor.ModuleClass;
import java.util.Map;

/**
 * How long test classes are expected to take, in milliseconds.
 *
 * @param timed the time of each class that has been timed, over all executions of its module
 * @param typical the time that is assumed for any other class
 */
public record ExpectedTimes(Map<ModuleClass, Long> timed, long typical) {
    public long of(ModuleClass testClass) {
        return timed.getOrDefault(testClass, typical);
    }
}
