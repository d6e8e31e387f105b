package dev.scope.internal.feature.replay;

import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.plan.ModuleFacts;
import dev.scope.internal.selection.plan.ModuleGoals;
import dev.scope.internal.selection.plan.RecordStatus;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Estimates the {@link ModuleFacts} of a past commit from today's modules and from the estimated verdicts. A commit
 * that edits a POM has no module records, as only a build can tell the edit's effect.
 */
final class EstimatedFacts implements ModuleFacts {
    private final Function<String, ModuleGoals> goals;
    private final Function<String, List<String>> testSources;
    private final Map<String, ExecutionDecision> decided = new HashMap<>();

    EstimatedFacts(
            Function<String, ModuleGoals> goals,
            Function<String, List<String>> testSources,
            List<ExecutionDecision> recorded) {
        this.goals = goals;
        this.testSources = testSources;
        recorded.forEach(decision -> decided.put(decision.execution().module(), decision));
    }

    @Override
    public ModuleGoals goals(String module) {
        return goals.apply(module);
    }

    @Override
    public List<Link> resolvedLinks(String module) {
        return List.of();
    }

    @Override
    public RecordStatus record(String module) {
        ExecutionDecision decision = decided.get(module);
        if (decision == null) {
            return new RecordStatus.Absent();
        }
        FootprintStatus status = decision.selected().isEmpty()
                ? FootprintStatus.unchanged("is skipped, by estimate", "")
                : FootprintStatus.changed("a path", "runs, by estimate");
        return new RecordStatus.Holds(
                List.of(new RecordStatus.RecordedTests(decision.execution(), testClass -> Optional.of(status))));
    }

    @Override
    public boolean hasFootprints(String module) {
        return false;
    }

    @Override
    public List<String> testSources(String module) {
        return testSources.apply(module);
    }

    @Override
    public List<ChangedPath> changedSinceRecord() {
        return List.of();
    }
}
