package dev.scope.maven.execution.surefire;

import dev.scope.internal.execution.RunOrder.Schedule;
import java.io.File;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;

/**
 * The user's settings of an execution that affect its supervision.
 *
 * @param forkTimeout {@code forkedProcessTimeoutInSeconds}, or 0
 * @param stopAfter {@code skipAfterFailureCount}, or 0
 * @param failOnFlakeCount {@code failOnFlakeCount}, or 0
 * @param reportSuffix what follows the class in a report's name
 * @param defaultOrder whether {@code runOrder} has its default value
 */
public record TestOptions(
        Forks forks,
        int forkTimeout,
        boolean debugging,
        boolean ignoresFailures,
        boolean reruns,
        int stopAfter,
        int failOnFlakeCount,
        Path basedir,
        Path reports,
        String reportSuffix,
        boolean defaultOrder) {

    /** How many JVMs run tests at once, apart from Maven's. */
    public enum Forks {
        NONE,
        ONE,
        SEVERAL
    }

    public Schedule schedule() {
        if (forks == Forks.SEVERAL) {
            return Schedule.SEVERAL_FORKS;
        }
        return stopAfter > 0 ? Schedule.UNTIL_FAILURE : Schedule.ONE_FORK;
    }

    static TestOptions of(PrivateMembers mojo) {
        Function<String, Integer> number =
                name -> Math.max(0, mojo.get(name, Integer.class).orElse(0));
        return new TestOptions(
                forks(mojo),
                number.apply("forkedProcessTimeoutInSeconds"),
                mojo.get("debugForkedProcess", String.class).isPresent(),
                mojo.get("testFailureIgnore", Boolean.class).orElse(false),
                number.apply("rerunFailingTestsCount") > 0,
                number.apply("skipAfterFailureCount"),
                number.apply("failOnFlakeCount"),
                mojo.call("getBasedir", File.class).toPath(),
                mojo.call("getReportsDirectory", File.class).toPath(),
                mojo.get("reportNameSuffix", String.class)
                        .filter(suffix -> !suffix.isBlank())
                        .map(suffix -> "-" + suffix)
                        .orElse(""),
                mojo.get("runOrder", String.class).orElse("filesystem").equalsIgnoreCase("filesystem"));
    }

    private static Forks forks(PrivateMembers mojo) {
        String mode = mojo.get("forkMode", String.class).orElse("").toLowerCase(Locale.ROOT);
        String count = mojo.get("forkCount", String.class).orElse("1").strip();
        if (mode.equals("never") || mode.equals("none") || count.matches("[0.]+C?")) {
            return Forks.NONE;
        }
        return count.equals("1") && !mode.equals("perthread") ? Forks.ONE : Forks.SEVERAL;
    }
}
