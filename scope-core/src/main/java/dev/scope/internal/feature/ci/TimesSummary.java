package dev.scope.internal.feature.ci;

import dev.scope.internal.report.console.Summary;
import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.support.text.Words;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** Summarises CI runs for {@code scope:measure}, with runner time and elapsed time as separate figures. */
public final class TimesSummary {
    private TimesSummary() {}

    /**
     * Summarises the mean times of CI runs.
     *
     * @param runs at least one run
     * @param before any number of earlier runs to compare with
     */
    public static Summary of(List<RunTimes> runs, List<RunTimes> before) {
        List<RunTimes> green = runs.stream().filter(RunTimes::green).toList();
        List<RunTimes> greenBefore = before.stream().filter(RunTimes::green).toList();
        int red = runs.size() + before.size() - green.size() - greenBefore.size();
        long selector = mean(runs, RunTimes::selector);
        return new Summary(
                false,
                "Scope measured " + Words.count(runs.size(), "run")
                        + (before.isEmpty() ? "" : " against " + before.size() + " before"),
                List.of(
                        Row.of("Runner", compare(runs, before, RunTimes::runner, "in all jobs")),
                        Row.of(
                                "Elapsed",
                                green.isEmpty()
                                        ? "No run became green"
                                        : compare(green, greenBefore, RunTimes::elapsed, "to green")),
                        Row.of(
                                "Selector",
                                selector == 0
                                        ? ""
                                        : Words.duration(selector) + " of the runner time, counted against the saving"),
                        Row.of(
                                "Red",
                                red == 0
                                        ? ""
                                        : Words.count(red, "run") + " did not pass, and counted as runner time only"),
                        Row.of("Method", "Means of timestamps. The wait for the first runner is not included.")));
    }

    private static String compare(
            List<RunTimes> runs, List<RunTimes> before, Function<RunTimes, Duration> measure, String what) {
        long now = mean(runs, measure);
        long then = mean(before, measure);
        String change =
                now == then ? "the same" : Words.percent(Math.abs(now - then), then) + (now < then ? " less" : " more");
        return Words.duration(now) + " " + what
                + (before.isEmpty() ? "" : ", against " + Words.duration(then) + ": " + change);
    }

    private static long mean(List<RunTimes> runs, Function<RunTimes, Duration> measure) {
        return Math.round(runs.stream()
                .map(measure)
                .mapToLong(Duration::toMillis)
                .average()
                .orElse(0));
    }
}
