package dev.scope.internal.view;

import static dev.scope.internal.store.StoredJson.strings;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.scope.internal.run.ClassOutcome;
import dev.scope.internal.run.Outcome;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.store.StoredJson;
import dev.scope.internal.timing.ClassKey;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** {@code decision.json}. Its fields are a public contract: add to them, never change or remove one. */
public final class DecisionJson {
    private static final int FORMAT_VERSION = 1;

    private DecisionJson() {}

    public static String of(Outcome outcome) {
        Decision decision = outcome.decision();
        Impact impact = decision.impact();
        JsonObject json = StoredJson.start(FORMAT_VERSION);
        json.addProperty("mode", impact.fallback().isPresent() ? "full" : "selected");
        json.addProperty("reason", impact.reason());
        impact.fallback().ifPresent(fallback -> {
            json.addProperty("remedy", fallback.remedy());
            json.add("fallbackPaths", strings(fallback.paths()));
        });
        impact.base().ifPresent(base -> json.addProperty("base", base.commit()));
        json.addProperty("partial", !decision.partialBecause().isEmpty());
        json.add("partialBecause", strings(decision.partialBecause()));
        if (!decision.partlyCovered().isEmpty()) {
            json.addProperty("coverage", "partial");
        }
        json.add("warnings", strings(decision.warnings()));
        List<String> forks =
                outcome.executions().stream().flatMap(OutcomeRows::notes).toList();
        if (!forks.isEmpty()) {
            json.add("forks", strings(forks));
        }
        json.add("changes", StoredJson.array(impact.paths(), DecisionJson::change));
        Map<ClassKey, ClassOutcome> outcomes = outcome.classes();
        JsonArray tests = new JsonArray();
        decision.executions()
                .forEach(decided -> decided.verdicts().forEach(verdict -> tests.add(test(decided, verdict, outcomes))));
        json.add("tests", tests);
        return StoredJson.text(json);
    }

    private static JsonObject change(ChangedPath path) {
        JsonObject json = new JsonObject();
        json.addProperty("path", path.path());
        json.addProperty("kind", path.kind().name().toLowerCase(Locale.ROOT));
        json.add("groups", strings(path.groups()));
        return json;
    }

    private static JsonObject test(ExecutionDecision decided, Verdict verdict, Map<ClassKey, ClassOutcome> outcomes) {
        JsonObject json = new JsonObject();
        json.addProperty("class", verdict.testClass());
        json.addProperty("module", decided.execution().module());
        json.addProperty("execution", decided.execution().name());
        json.addProperty("run", verdict.runs());
        json.addProperty("rule", verdict.reason().rule().code());
        json.addProperty("reason", verdict.reason().text());
        ClassOutcome ran = outcomes.get(
                new ClassKey(decided.execution().module(), decided.execution().name(), verdict.testClass()));
        if (ran != null) {
            json.addProperty("outcome", ran.status().code());
            json.addProperty("attempts", ran.attempts());
            json.addProperty("millis", ran.millis());
            if (!ran.detail().isEmpty()) {
                json.addProperty("detail", ran.detail());
            }
        }
        return json;
    }
}
