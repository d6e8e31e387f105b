package dev.scope.internal.report.json;

import com.google.gson.JsonParseException;
import dev.scope.internal.change.Base;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.NoteTopic;
import dev.scope.internal.report.model.Origin;
import dev.scope.internal.report.model.Provenance;
import dev.scope.internal.report.model.ReportedChange;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.report.model.ReportedResult;
import dev.scope.internal.report.model.SelectionMode;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.selection.PathType;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.selection.shard.ShardSignature;
import dev.scope.internal.support.json.JsonFields;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.json.UnusableFileException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads what {@link DecisionJson} wrote. */
public final class DecisionJsonReader {
    private DecisionJsonReader() {}

    public static BuildReport read(Path file) throws UnusableFileException {
        return StoredJson.read(file, DecisionJson.FORMAT_VERSION, DecisionJsonReader::report);
    }

    private static BuildReport report(JsonFields json) {
        Map<NoteTopic, List<String>> notes = new EnumMap<>(NoteTopic.class);
        for (NoteTopic topic : NoteTopic.values()) {
            notes.put(topic, json.optionalTexts(topic.field()));
        }
        notes.values().removeIf(List::isEmpty);
        return new BuildReport(
                new SelectionMode(
                        json.text("mode").equals("full"),
                        json.has("amiss") && json.flag("amiss"),
                        json.has("misses"),
                        json.text("reason"),
                        json.optionalText("remedy").orElse(""),
                        json.optionalTexts("fallbackPaths")),
                provenance(json),
                json.objects("changes").stream().map(DecisionJsonReader::change).toList(),
                json.objects("jobs").stream()
                        .map(job -> new JobVerdict(job.text("name"), job.flag("run"), job.text("reason")))
                        .toList(),
                json.objects("tests").stream().map(DecisionJsonReader::test).toList(),
                json.optionalObjects("modules").stream().map(ModuleJson::read).toList(),
                json.optionalObjects("releases").stream().map(ReleaseJson::read).toList(),
                notes);
    }

    private static Provenance provenance(JsonFields json) {
        return new Provenance(
                json.optionalText("base").map(commit -> new Base(json.text("baseName"), commit)),
                json.optionalText("commit")
                        .map(commit -> new CheckoutState(commit, json.text("tree"), json.text("uncommitted"))),
                json.has("shard") ? Optional.of(signature(json.object("shard"))) : Optional.empty(),
                json.flag("passed"),
                json.has("evidence") ? Optional.of(EvidenceJson.read(json.object("evidence"))) : Optional.empty(),
                json.optionalText("project")
                        .map(project -> new Origin(project, Instant.ofEpochMilli(json.count("date")))));
    }

    private static ShardSignature signature(JsonFields json) {
        Shard shard = Shard.parse(json.count("index") + "/" + json.count("count"))
                .orElseThrow(() -> new JsonParseException("\"shard\" is out of range"));
        return new ShardSignature(shard, json.text("plan"), json.text("timings"));
    }

    private static ReportedChange change(JsonFields json) {
        return new ReportedChange(
                json.text("path"),
                json.code("kind", ChangedPath.Kind.class),
                PathType.describedAs(json.text("what")),
                json.text("what"),
                json.texts("groups"),
                json.text("selects"));
    }

    private static ReportedClass test(JsonFields json) {
        return new ReportedClass(
                new ClassKey(json.text("module"), json.text("execution"), json.text("class")),
                new Reason(
                        json.code("rule", Rule.class),
                        json.optionalText("subject").orElse(""),
                        json.text("reason")),
                json.optionalTexts("groups"),
                json.has("earlierMillis") ? Optional.of(json.count("earlierMillis")) : Optional.empty(),
                json.has("outcome") ? Optional.of(result(json)) : Optional.empty(),
                json.has("coverageCarried") && json.flag("coverageCarried"));
    }

    private static ReportedResult result(JsonFields json) {
        return new ReportedResult(
                json.code("outcome", Outcome.class),
                (int) json.count("attempts"),
                json.count("millis"),
                json.optionalText("detail").orElse(""));
    }
}
