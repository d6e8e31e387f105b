package dev.scope.internal.contract;

import com.google.gson.JsonObject;
import dev.scope.internal.store.Fields;
import dev.scope.internal.text.Codes;

/** A release in {@code decision.json}. */
public final class ReleaseJson {
    private ReleaseJson() {}

    public static JsonObject of(Release release) {
        JsonObject json = new JsonObject();
        json.addProperty("contract", release.contract());
        json.addProperty("module", release.module());
        json.addProperty("version", release.version());
        json.addProperty("outcome", Codes.of(release.outcome()));
        json.addProperty("millis", release.millis());
        json.addProperty("detail", release.detail());
        return json;
    }

    public static Release read(Fields json) {
        return new Release(
                json.text("contract"),
                json.text("module"),
                json.text("version"),
                json.code("outcome", Release.Outcome.class),
                json.count("millis"),
                json.text("detail"));
    }
}
