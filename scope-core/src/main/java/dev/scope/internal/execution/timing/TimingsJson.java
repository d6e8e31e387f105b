package dev.scope.internal.execution.timing;

import com.google.gson.JsonObject;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.selection.plan.Goal;
import dev.scope.internal.support.json.JsonFields;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.json.UnusableFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * Reads and writes {@code timings.json}. The file's fields are a public contract: add to them, never change or remove
 * one.
 */
public final class TimingsJson {
    private static final int FORMAT_VERSION = 1;

    private TimingsJson() {}

    public static String of(Timings timings) {
        JsonObject json = StoredJson.start(FORMAT_VERSION);
        json.add("classes", StoredJson.array(timings.byClass().entrySet(), TimingsJson::entry));
        if (!timings.byGoal().isEmpty()) {
            json.add("goals", StoredJson.array(timings.byGoal().entrySet(), TimingsJson::goal));
        }
        return StoredJson.text(json);
    }

    private static JsonObject goal(Map.Entry<GoalKey, Long> timing) {
        JsonObject json = new JsonObject();
        json.addProperty("goal", timing.getKey().goal().name());
        json.addProperty("module", timing.getKey().module());
        json.addProperty("execution", timing.getKey().goal().execution());
        json.addProperty("millis", timing.getValue());
        return json;
    }

    private static JsonObject entry(Map.Entry<ClassKey, Timing> timing) {
        JsonObject json = new JsonObject();
        json.addProperty("class", timing.getKey().name());
        json.addProperty("module", timing.getKey().module());
        json.addProperty("execution", timing.getKey().execution().name());
        json.addProperty("millis", timing.getValue().millis());
        json.addProperty("failed", timing.getValue().failed());
        if (timing.getValue().fullRunMillis() != timing.getValue().millis()) {
            json.addProperty("fullRunMillis", timing.getValue().fullRunMillis());
        }
        return json;
    }

    public static Timings read(Path file) throws UnusableFileException {
        return StoredJson.read(file, FORMAT_VERSION, json -> {
            Map<ClassKey, Timing> timings = new HashMap<>();
            for (JsonFields entry : json.objects("classes")) {
                timings.put(
                        new ClassKey(entry.text("module"), entry.text("execution"), entry.text("class")),
                        new Timing(
                                entry.count("millis"),
                                entry.flag("failed"),
                                entry.count(entry.has("fullRunMillis") ? "fullRunMillis" : "millis")));
            }
            Map<GoalKey, Long> goals = new HashMap<>();
            for (JsonFields entry : json.optionalObjects("goals")) {
                goals.put(
                        new GoalKey(entry.text("module"), new Goal(entry.text("goal"), entry.text("execution"))),
                        entry.count("millis"));
            }
            return new Timings(timings, goals);
        });
    }
}
