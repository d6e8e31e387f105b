package dev.scope.internal.account;

import com.google.gson.JsonObject;
import dev.scope.internal.contract.ReleaseJson;
import dev.scope.internal.evidence.EvidenceJson;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.store.StoredJson;
import dev.scope.internal.text.Codes;

/** Writes {@code decision.json}. Its fields are a public contract: add to them, never change or remove one. */
public final class DecisionJson {
    static final int FORMAT_VERSION = 1;

    private DecisionJson() {}

    public static String of(Account account) {
        JsonObject json = StoredJson.start(FORMAT_VERSION);
        Mode mode = account.mode();
        json.addProperty("mode", mode.full() ? "full" : "selected");
        json.addProperty("reason", mode.reason());
        if (mode.full()) {
            json.addProperty("amiss", mode.amiss());
            json.addProperty("remedy", mode.remedy());
            json.add("fallbackPaths", StoredJson.strings(mode.paths()));
        }
        add(account.provenance(), json);
        json.addProperty("partial", !account.partialBecause().isEmpty());
        if (!account.notes(Topic.PARTLY_COVERED).isEmpty()) {
            json.addProperty("coverage", "partial");
        }
        for (Topic topic : Topic.values()) {
            json.add(topic.field(), StoredJson.strings(account.notes(topic)));
        }
        if (mode.audit()) {
            json.add("misses", StoredJson.array(Miss.allOf(account), DecisionJson::miss));
        }
        json.add("changes", StoredJson.array(account.changes(), DecisionJson::change));
        json.add("jobs", StoredJson.array(account.jobs(), DecisionJson::job));
        json.add("tests", StoredJson.array(account.tests(), DecisionJson::test));
        if (!account.releases().isEmpty()) {
            json.add("releases", StoredJson.array(account.releases(), ReleaseJson::of));
        }
        return StoredJson.text(json);
    }

    private static void add(Provenance provenance, JsonObject json) {
        json.addProperty("passed", provenance.passed());
        provenance.base().ifPresent(base -> {
            json.addProperty("base", base.commit());
            json.addProperty("baseName", base.revision());
        });
        provenance.checkout().ifPresent(checkout -> {
            json.addProperty("commit", checkout.commit());
            json.addProperty("tree", checkout.tree());
            json.addProperty("uncommitted", checkout.uncommitted());
        });
        provenance.evidence().ifPresent(evidence -> json.add("evidence", EvidenceJson.of(evidence)));
        provenance.stamp().ifPresent(stamp -> {
            JsonObject shard = new JsonObject();
            shard.addProperty("index", stamp.shard().index());
            shard.addProperty("count", stamp.shard().count());
            shard.addProperty("plan", stamp.plan());
            shard.addProperty("timings", stamp.timings());
            json.add("shard", shard);
        });
    }

    private static JsonObject miss(Miss miss) {
        JsonObject json = new JsonObject();
        json.addProperty("class", miss.testClass());
        json.add("expect", StoredJson.strings(miss.expectations()));
        json.addProperty("remedy", miss.remedy());
        return json;
    }

    private static JsonObject change(Change change) {
        JsonObject json = new JsonObject();
        json.addProperty("path", change.path());
        json.addProperty("kind", Codes.of(change.kind()));
        json.addProperty("what", change.what());
        json.add("groups", StoredJson.strings(change.groups()));
        json.addProperty("selects", change.selects());
        return json;
    }

    public static JsonObject job(JobVerdict job) {
        JsonObject json = new JsonObject();
        json.addProperty("name", job.name());
        json.addProperty("run", job.runs());
        json.addProperty("reason", job.reason());
        return json;
    }

    private static JsonObject test(Entry test) {
        JsonObject json = new JsonObject();
        json.addProperty("class", test.key().name());
        json.addProperty("module", test.key().module());
        json.addProperty("execution", test.key().execution());
        json.addProperty("run", test.runs());
        json.addProperty("rule", Codes.of(test.reason().rule()));
        json.addProperty("reason", test.reason().text());
        if (!test.reason().subject().isEmpty()) {
            json.addProperty("subject", test.reason().subject());
        }
        if (!test.groups().isEmpty()) {
            json.add("groups", StoredJson.strings(test.groups()));
        }
        test.earlierMillis().ifPresent(millis -> json.addProperty("earlierMillis", millis));
        test.result().ifPresent(result -> {
            json.addProperty("outcome", Codes.of(result.status()));
            json.addProperty("attempts", result.attempts());
            json.addProperty("millis", result.millis());
            if (!result.detail().isEmpty()) {
                json.addProperty("detail", result.detail());
            }
        });
        return json;
    }
}
