package dev.scope.internal.feature.replay;

import com.google.gson.JsonObject;
import dev.scope.internal.support.json.StoredJson;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Writes {@code replay.json}. Its fields are a public contract: add to them, never change or remove one. */
public final class ReplayJson {
    private static final int FORMAT_VERSION = 1;

    private ReplayJson() {}

    /**
     * Returns the text of {@code replay.json}.
     *
     * @param present the replay of the project's current policy, if {@code replay} is that of a candidate policy
     * @param shallow whether a shallow clone cut the history short
     */
    public static String of(Replay replay, Optional<Replay> present, boolean shallow) {
        JsonObject json = StoredJson.start(FORMAT_VERSION);
        json.addProperty("commits", replay.commits().size());
        json.addProperty("shallow", shallow);
        json.addProperty("workUnit", replay.timed() ? "millis" : "classes");
        json.addProperty("footprints", replay.byFootprints());
        json.addProperty("totalWork", replay.totalWork());
        addFigures(replay, json);
        present.ifPresent(other -> json.add("present", addFigures(other, new JsonObject())));
        json.add("history", StoredJson.array(replay.commits(), ReplayJson::commit));
        return StoredJson.text(json);
    }

    private static JsonObject addFigures(Replay replay, JsonObject json) {
        Stream.of(RunExtent.values()).forEach(extent -> json.addProperty(extent.field(), replay.count(extent)));
        json.addProperty("savedWork", replay.savedWork());
        if (replay.goalMillis() > 0) {
            json.addProperty("totalBuildMillis", replay.totalBuildMillis());
            json.addProperty("prunedMillis", replay.prunedMillis());
        }
        json.add("omittedGroups", counts(replay.omittedGroups()));
        json.add("omittedJobs", counts(replay.omittedJobs()));
        json.add("forcingPaths", StoredJson.array(replay.forcingPaths(), path -> {
            JsonObject entry = new JsonObject();
            entry.addProperty("path", path.path());
            entry.addProperty("commits", path.commits());
            entry.addProperty("cost", path.cost());
            return entry;
        }));
        return json;
    }

    private static JsonObject counts(Map<String, Long> counts) {
        JsonObject json = new JsonObject();
        counts.forEach(json::addProperty);
        return json;
    }

    private static JsonObject commit(ReplayedCommit commit) {
        JsonObject json = new JsonObject();
        json.addProperty("commit", commit.id());
        json.addProperty("subject", commit.subject());
        json.addProperty("needs", commit.extent().field());
        json.addProperty("savedWork", commit.savedWork());
        json.addProperty("cause", commit.cause());
        return json;
    }
}
