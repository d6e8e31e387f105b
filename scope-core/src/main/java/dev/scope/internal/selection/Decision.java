package dev.scope.internal.selection;

import dev.scope.internal.project.reactor.Coverage;
import java.util.List;

/**
 * All that Scope decided in one build.
 *
 * @param partialBecause what narrowed the build apart from Scope
 * @param warnings sentences about what Scope could not do
 */
public record Decision(
        Impact impact, List<ExecutionDecision> executions, List<String> partialBecause, List<String> warnings) {

    public List<Verdict> verdicts() {
        return executions.stream()
                .flatMap(execution -> execution.verdicts().stream())
                .toList();
    }

    /** Returns the modules that measure coverage and skip some tests, so that their coverage is partial. */
    public List<String> partlyCovered() {
        return executions.stream()
                .filter(ExecutionDecision::skipsAny)
                .map(decision -> decision.execution().module())
                .filter(module -> impact.reactor().module(module).coverage() != Coverage.NONE)
                .distinct()
                .toList();
    }
}
