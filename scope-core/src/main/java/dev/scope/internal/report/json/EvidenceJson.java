package dev.scope.internal.report.json;

import com.google.gson.JsonObject;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.report.model.Evidence;
import dev.scope.internal.report.model.Finding;
import dev.scope.internal.support.json.JsonFields;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.text.EnumCodes;
import java.util.Map;

/** Writes and reads evidence as JSON, for the evidence store and for a shard's {@code decision.json}. */
public final class EvidenceJson {
    public static final int FORMAT_VERSION = 1;

    private EvidenceJson() {}

    public static JsonObject of(Evidence evidence) {
        JsonObject json = StoredJson.start(FORMAT_VERSION);
        json.addProperty("command", evidence.command());
        json.addProperty("commit", evidence.checkout().commit());
        json.addProperty("tree", evidence.checkout().tree());
        json.addProperty("base", evidence.base());
        json.add("environment", StoredJson.object(evidence.environment()));
        json.addProperty("started", evidence.started());
        json.addProperty("ended", evidence.ended());
        json.add("findings", StoredJson.array(evidence.findings(), EvidenceJson::of));
        return json;
    }

    private static JsonObject of(Finding finding) {
        JsonObject json = StoredJson.object(Map.of(
                "subject", finding.subject(), "content", finding.content(), "result", EnumCodes.of(finding.result())));
        if (finding.pruned()) {
            json.addProperty("pruned", true);
        }
        return json;
    }

    public static Evidence read(JsonFields json) {
        return new Evidence(
                json.text("command"),
                new CheckoutState(json.text("commit"), json.text("tree"), ""),
                json.text("base"),
                json.textsByName("environment"),
                json.count("started"),
                json.count("ended"),
                json.objects("findings").stream()
                        .map(found -> new Finding(
                                found.text("subject"),
                                found.text("content"),
                                found.code("result", Finding.Result.class),
                                found.has("pruned") && found.flag("pruned")))
                        .toList());
    }
}
