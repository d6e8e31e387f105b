package dev.scope.internal.report.json;

import com.google.gson.JsonObject;
import dev.scope.internal.report.model.AuditMiss;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.NoteTopic;
import dev.scope.internal.report.model.Provenance;
import dev.scope.internal.report.model.ReportedChange;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.report.model.SelectionMode;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.text.EnumCodes;

/** Writes {@code decision.json}. Its fields are a public contract: add to them, never change or remove one. */
public final class DecisionJson {
    static final int FORMAT_VERSION = 1;

    private DecisionJson() {}

    public static String of(BuildReport report) {
        JsonObject json = StoredJson.start(FORMAT_VERSION);
        SelectionMode mode = report.mode();
        json.addProperty("mode", mode.full() ? "full" : "selected");
        json.addProperty("reason", mode.reason());
        if (mode.full()) {
            json.addProperty("amiss", mode.unexpected());
            json.addProperty("remedy", mode.remedy());
            json.add("fallbackPaths", StoredJson.strings(mode.paths()));
        }
        add(report.provenance(), json);
        json.addProperty("partial", !report.partialBecause().isEmpty());
        if (!report.notes(NoteTopic.PARTLY_COVERED).isEmpty()) {
            json.addProperty("coverage", "partial");
        }
        for (NoteTopic topic : NoteTopic.values()) {
            json.add(topic.field(), StoredJson.strings(report.notes(topic)));
        }
        if (mode.audit()) {
            json.add("misses", StoredJson.array(AuditMiss.allOf(report), DecisionJson::miss));
        }
        json.add("changes", StoredJson.array(report.changes(), DecisionJson::change));
        json.add("jobs", StoredJson.array(report.jobs(), DecisionJson::job));
        json.add("tests", StoredJson.array(report.tests(), DecisionJson::test));
        if (!report.modules().isEmpty()) {
            json.add("modules", StoredJson.array(report.modules(), ModuleJson::of));
        }
        if (!report.releases().isEmpty()) {
            json.add("releases", StoredJson.array(report.releases(), ReleaseJson::of));
        }
        return StoredJson.text(json);
    }

    private static void add(Provenance provenance, JsonObject json) {
        json.addProperty("passed", provenance.passed());
        provenance.origin().ifPresent(origin -> {
            json.addProperty("project", origin.project());
            json.addProperty("date", origin.date().toEpochMilli());
        });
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
        provenance.shardSignature().ifPresent(signature -> {
            JsonObject shard = new JsonObject();
            shard.addProperty("index", signature.shard().index());
            shard.addProperty("count", signature.shard().count());
            shard.addProperty("plan", signature.plan());
            shard.addProperty("timings", signature.timings());
            json.add("shard", shard);
        });
    }

    private static JsonObject miss(AuditMiss miss) {
        JsonObject json = new JsonObject();
        json.addProperty("class", miss.testClass());
        json.add("expect", StoredJson.strings(miss.expectations()));
        json.addProperty("remedy", miss.remedy());
        return json;
    }

    private static JsonObject change(ReportedChange change) {
        JsonObject json = new JsonObject();
        json.addProperty("path", change.path());
        json.addProperty("kind", EnumCodes.of(change.kind()));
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

    private static JsonObject test(ReportedClass test) {
        JsonObject json = new JsonObject();
        json.addProperty("class", test.key().name());
        json.addProperty("module", test.key().module());
        json.addProperty("execution", test.key().execution().name());
        json.addProperty("run", test.runs());
        json.addProperty("rule", EnumCodes.of(test.reason().rule()));
        json.addProperty("reason", test.reason().text());
        if (!test.reason().subject().isEmpty()) {
            json.addProperty("subject", test.reason().subject());
        }
        if (!test.groups().isEmpty()) {
            json.add("groups", StoredJson.strings(test.groups()));
        }
        if (test.coverageCarried()) {
            json.addProperty("coverageCarried", true);
        }
        test.earlierMillis().ifPresent(millis -> json.addProperty("earlierMillis", millis));
        test.result().ifPresent(result -> {
            json.addProperty("outcome", EnumCodes.of(result.outcome()));
            json.addProperty("attempts", result.attempts());
            json.addProperty("millis", result.millis());
            if (!result.detail().isEmpty()) {
                json.addProperty("detail", result.detail());
            }
        });
        return json;
    }
}
