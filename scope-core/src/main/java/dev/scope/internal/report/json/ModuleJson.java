package dev.scope.internal.report.json;

import com.google.gson.JsonObject;
import dev.scope.internal.report.model.GoalRun;
import dev.scope.internal.report.model.ReportedModule;
import dev.scope.internal.selection.plan.Action;
import dev.scope.internal.selection.plan.Goal;
import dev.scope.internal.selection.plan.ModulePlan;
import dev.scope.internal.selection.plan.PlanReason;
import dev.scope.internal.support.json.JsonFields;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.text.EnumCodes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Writes and reads a module's entry in {@code decision.json}. */
final class ModuleJson {
    private ModuleJson() {}

    static JsonObject of(ReportedModule module) {
        JsonObject json = new JsonObject();
        json.addProperty("module", module.id());
        module.plan().ifPresent(plan -> {
            json.addProperty("plan", EnumCodes.of(plan.action()));
            json.addProperty("rule", EnumCodes.of(plan.reason().cause()));
            json.addProperty("reason", plan.reason().text());
            json.add("dropped", StoredJson.array(plan.dropped(), goal -> {
                JsonObject entry = of(goal);
                Optional.ofNullable(module.earlierMillis().get(goal))
                        .ifPresent(millis -> entry.addProperty("earlierMillis", millis));
                return entry;
            }));
        });
        json.add("goals", StoredJson.array(module.runs(), run -> {
            JsonObject entry = of(run.goal());
            entry.addProperty("millis", run.millis());
            entry.addProperty("failed", run.failed());
            return entry;
        }));
        return json;
    }

    private static JsonObject of(Goal goal) {
        JsonObject json = new JsonObject();
        json.addProperty("goal", goal.name());
        json.addProperty("execution", goal.execution());
        return json;
    }

    static ReportedModule read(JsonFields json) {
        String id = json.text("module");
        List<JsonFields> dropped = json.optionalObjects("dropped");
        Map<Goal, Long> earlier = new HashMap<>();
        dropped.stream()
                .filter(entry -> entry.has("earlierMillis"))
                .forEach(entry -> earlier.put(goal(entry), entry.count("earlierMillis")));
        return new ReportedModule(
                id,
                json.optionalText("plan")
                        .map(any -> new ModulePlan(
                                id,
                                json.code("plan", Action.class),
                                new PlanReason(json.code("rule", PlanReason.Cause.class), json.text("reason")),
                                dropped.stream().map(ModuleJson::goal).toList(),
                                false)),
                json.objects("goals").stream()
                        .map(run -> new GoalRun(goal(run), run.count("millis"), run.flag("failed")))
                        .toList(),
                earlier);
    }

    private static Goal goal(JsonFields json) {
        return new Goal(json.text("goal"), json.text("execution"));
    }
}
