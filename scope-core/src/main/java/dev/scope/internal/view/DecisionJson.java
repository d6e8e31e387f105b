package dev.scope.internal.view;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Verdict;
import java.util.List;
import java.util.Locale;

/** {@code decision.json}. Its fields are a public contract: add to them, never change or remove one. */
public final class DecisionJson {
    private static final int FORMAT_VERSION = 1;

    private DecisionJson() {}

    public static String of(Decision decision) {
        Impact impact = decision.impact();
        JsonObject json = new JsonObject();
        json.addProperty("formatVersion", FORMAT_VERSION);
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
        JsonArray changes = new JsonArray();
        impact.paths().forEach(path -> changes.add(change(path)));
        json.add("changes", changes);
        JsonArray tests = new JsonArray();
        decision.executions()
                .forEach(decided -> decided.verdicts().forEach(verdict -> tests.add(test(decided, verdict))));
        json.add("tests", tests);
        return new GsonBuilder()
                        .setPrettyPrinting()
                        .disableHtmlEscaping()
                        .create()
                        .toJson(json) + "\n";
    }

    private static JsonObject change(ChangedPath path) {
        JsonObject json = new JsonObject();
        json.addProperty("path", path.path());
        json.addProperty("kind", path.kind().name().toLowerCase(Locale.ROOT));
        json.add("groups", strings(path.groups()));
        return json;
    }

    private static JsonObject test(ExecutionDecision decided, Verdict verdict) {
        JsonObject json = new JsonObject();
        json.addProperty("class", verdict.testClass());
        json.addProperty("module", decided.execution().module());
        json.addProperty("execution", decided.execution().name());
        json.addProperty("run", verdict.runs());
        json.addProperty("rule", verdict.reason().rule().code());
        json.addProperty("reason", verdict.reason().text());
        return json;
    }

    private static JsonArray strings(List<String> values) {
        JsonArray array = new JsonArray();
        values.forEach(array::add);
        return array;
    }
}
