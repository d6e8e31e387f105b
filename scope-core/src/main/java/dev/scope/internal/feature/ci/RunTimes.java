package dev.scope.internal.feature.ci;

import com.google.gson.JsonParseException;
import dev.scope.internal.support.json.JsonFields;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.json.UnusableFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * The runner time and the elapsed time of one CI run, computed from its jobs' timestamps.
 *
 * @param runner the time of all jobs together, the selector's included
 * @param elapsed the time from the first job's start to the last job's end
 * @param selector the part of the runner time that went into scope:jobs
 */
public record RunTimes(Duration runner, Duration elapsed, Duration selector, boolean green) {
    private static final String SELECTOR_JOB = "select";

    /** Reads what {@code gh run view --json jobs} prints. */
    public static RunTimes read(Path file) throws UnusableFileException {
        return StoredJson.readUnversioned(file, json -> of(notSkipped(json.objects("jobs"))));
    }

    private static RunTimes of(List<JsonFields> jobs) {
        Instant first = jobs.stream()
                .map(job -> timestamp(job, "startedAt"))
                .min(Comparator.naturalOrder())
                .orElseThrow(() -> new JsonParseException("no job ran"));
        Instant last = jobs.stream()
                .map(job -> timestamp(job, "completedAt"))
                .max(Comparator.naturalOrder())
                .orElse(first);
        return new RunTimes(
                sum(jobs.stream()),
                Duration.between(first, last),
                sum(jobs.stream().flatMap(RunTimes::selectorParts)),
                jobs.stream()
                        .allMatch(job ->
                                job.optionalText("conclusion").orElse("success").matches("(?i)success|neutral")));
    }

    /**
     * Returns the parts of a job that count as selection time. A job named "select" counts whole, with its checkout and
     * set-up. Of any other job, only the steps with {@code scope:jobs} in their names count.
     */
    private static Stream<JsonFields> selectorParts(JsonFields job) {
        if (job.text("name").equalsIgnoreCase(SELECTOR_JOB)) {
            return Stream.of(job);
        }
        return job.has("steps")
                ? notSkipped(job.objects("steps")).stream()
                        .filter(step -> step.text("name").contains("scope:jobs"))
                : Stream.empty();
    }

    private static List<JsonFields> notSkipped(List<JsonFields> jobsOrSteps) {
        return jobsOrSteps.stream()
                .filter(part -> !part.optionalText("conclusion").orElse("").equalsIgnoreCase("skipped"))
                .toList();
    }

    private static Duration sum(Stream<JsonFields> parts) {
        return parts.map(RunTimes::length).reduce(Duration.ZERO, Duration::plus);
    }

    private static Duration length(JsonFields part) {
        Duration length = Duration.between(timestamp(part, "startedAt"), timestamp(part, "completedAt"));
        if (length.isNegative()
                || !part.optionalText("status").orElse("completed").equalsIgnoreCase("completed")) {
            throw new JsonParseException(part.text("name") + " has not finished");
        }
        return length;
    }

    private static Instant timestamp(JsonFields part, String name) {
        try {
            return Instant.parse(part.text(name));
        } catch (DateTimeParseException e) {
            throw new JsonParseException("\"" + name + "\" is not a timestamp", e);
        }
    }
}
