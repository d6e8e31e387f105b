package dev.scope.internal.report.json;

import com.google.gson.JsonObject;
import dev.scope.internal.report.model.ReleaseResult;
import dev.scope.internal.support.json.JsonFields;
import dev.scope.internal.support.text.EnumCodes;

/** Writes and reads the result of one release in {@code decision.json}. */
final class ReleaseJson {
    private ReleaseJson() {}

    static JsonObject of(ReleaseResult release) {
        JsonObject json = new JsonObject();
        json.addProperty("contract", release.contract());
        json.addProperty("module", release.module());
        json.addProperty("version", release.version());
        json.addProperty("outcome", EnumCodes.of(release.outcome()));
        json.addProperty("millis", release.millis());
        json.addProperty("detail", release.detail());
        return json;
    }

    static ReleaseResult read(JsonFields json) {
        return new ReleaseResult(
                json.text("contract"),
                json.text("module"),
                json.text("version"),
                json.code("outcome", ReleaseResult.Outcome.class),
                json.count("millis"),
                json.text("detail"));
    }
}
