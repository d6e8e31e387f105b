package dev.scope.internal.account;

import com.google.gson.JsonParseException;
import dev.scope.internal.change.Base;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.contract.ReleaseJson;
import dev.scope.internal.evidence.EvidenceJson;
import dev.scope.internal.run.Status;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.shard.Shard;
import dev.scope.internal.shard.Stamp;
import dev.scope.internal.store.Fields;
import dev.scope.internal.store.StoredJson;
import dev.scope.internal.store.UnusableFileException;
import dev.scope.internal.timing.ClassKey;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads what {@link DecisionJson} wrote. */
public final class DecisionReader {
    private DecisionReader() {}

    public static Account read(Path file) throws UnusableFileException {
        return StoredJson.read(file, DecisionJson.FORMAT_VERSION, DecisionReader::account);
    }

    private static Account account(Fields json) {
        Map<Topic, List<String>> notes = new EnumMap<>(Topic.class);
        for (Topic topic : Topic.values()) {
            notes.put(topic, json.optionalTexts(topic.field()));
        }
        notes.values().removeIf(List::isEmpty);
        return new Account(
                new Mode(
                        json.text("mode").equals("full"),
                        json.has("amiss") && json.flag("amiss"),
                        json.has("misses"),
                        json.text("reason"),
                        json.optionalText("remedy").orElse(""),
                        json.optionalTexts("fallbackPaths")),
                provenance(json),
                json.objects("changes").stream().map(DecisionReader::change).toList(),
                json.objects("jobs").stream()
                        .map(job -> new JobVerdict(job.text("name"), job.flag("run"), job.text("reason")))
                        .toList(),
                json.objects("tests").stream().map(DecisionReader::test).toList(),
                json.has("releases")
                        ? json.objects("releases").stream()
                                .map(ReleaseJson::read)
                                .toList()
                        : List.of(),
                notes);
    }

    private static Provenance provenance(Fields json) {
        return new Provenance(
                json.optionalText("base").map(commit -> new Base(json.text("baseName"), commit)),
                json.optionalText("commit")
                        .map(commit -> new CheckoutState(commit, json.text("tree"), json.text("uncommitted"))),
                json.has("shard") ? Optional.of(stamp(json.object("shard"))) : Optional.empty(),
                json.flag("passed"),
                json.has("evidence") ? Optional.of(EvidenceJson.read(json.object("evidence"))) : Optional.empty());
    }

    private static Stamp stamp(Fields json) {
        Shard shard = Shard.parse(json.count("index") + "/" + json.count("count"))
                .orElseThrow(() -> new JsonParseException("\"shard\" is out of range"));
        return new Stamp(shard, json.text("plan"), json.text("timings"));
    }

    private static Change change(Fields json) {
        return new Change(
                json.text("path"),
                json.code("kind", ChangedPath.Kind.class),
                json.text("what"),
                json.texts("groups"),
                json.text("selects"));
    }

    private static Entry test(Fields json) {
        return new Entry(
                new ClassKey(json.text("module"), json.text("execution"), json.text("class")),
                new Reason(
                        json.code("rule", Rule.class),
                        json.optionalText("subject").orElse(""),
                        json.text("reason")),
                json.optionalTexts("groups"),
                json.has("earlierMillis") ? Optional.of(json.count("earlierMillis")) : Optional.empty(),
                json.has("outcome") ? Optional.of(result(json)) : Optional.empty());
    }

    private static Result result(Fields json) {
        return new Result(
                json.code("outcome", Status.class),
                (int) json.count("attempts"),
                json.count("millis"),
                json.optionalText("detail").orElse(""));
    }
}
