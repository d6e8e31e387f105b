package dev.scope.internal.feature.ci;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.scope.internal.project.policy.Job;
import dev.scope.internal.report.json.DecisionJson;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.support.json.StoredJson;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The result of {@code scope:jobs} in the forms that CI systems read: GitHub outputs, dotenv and JSON. The policy
 * admits only job names that are safe in all three.
 */
public record JobOutputs(List<JobVerdict> jobs, int shardCount) {
    private static final int FORMAT_VERSION = 1;

    public String gitHubOutput() {
        return lines(JobVerdict::name) + "shards=" + shards() + "\n";
    }

    public String dotenv() {
        return lines(job -> Job.variable(job.name()));
    }

    private String lines(Function<JobVerdict, String> key) {
        return jobs.stream()
                        .map(job -> key.apply(job) + "=" + job.runs() + "\n")
                        .collect(Collectors.joining()) + "shardCount=" + shardCount + "\n";
    }

    public String json(String reason, long millis) {
        JsonObject json = StoredJson.start(FORMAT_VERSION);
        json.addProperty("reason", reason);
        json.add("jobs", StoredJson.array(jobs, DecisionJson::job));
        json.addProperty("shardCount", shardCount);
        json.add("shards", shards());
        json.addProperty("millis", millis);
        return StoredJson.text(json);
    }

    private JsonArray shards() {
        return StoredJson.array(IntStream.rangeClosed(1, shardCount).boxed().toList(), JsonPrimitive::new);
    }
}
