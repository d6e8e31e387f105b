package dev.scope.internal.report.model;

import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Suggests what the user could change when a selection skipped no test class. */
final class Hints {
    private Hints() {}

    static List<String> of(Decision decision) {
        List<Verdict> verdicts = decision.verdicts();
        if (decision.impact().fallback().isPresent()
                || verdicts.isEmpty()
                || !verdicts.stream().allMatch(Verdict::runs)) {
            return List.of();
        }
        Policy policy = decision.impact().policy();
        String file = policy.file().orElse(Policy.DEFAULT_FILE);
        boolean severalModules = decision.impact().reactor().modules().size() > 1;
        List<String> hints = new ArrayList<>(List.of("Nothing could be skipped."));
        if (severalModules && !policy.infersModules()) {
            hints.add("To skip modules that no change reaches, add infer=\"modules\" to " + file + ".");
        }
        List<String> unknown = decision.impact().paths().stream()
                .filter(path -> path.kind() == ChangedPath.Kind.UNKNOWN)
                .filter(path -> path.unbounded() || !policy.groups().isEmpty())
                .map(ChangedPath::path)
                .toList();
        if (!unknown.isEmpty() && anyRunsBy(Rule.REACHED, verdicts)) {
            hints.add("The policy does not know " + Words.list(unknown, 3) + ". In " + file
                    + ", make each an <input> of the groups that need it, or of <baseline>.");
        }
        if (anyRunsBy(Rule.COVERAGE_THRESHOLD, verdicts)) {
            hints.add(
                    "A coverage threshold runs each class whose coverage is not stored. Record with JaCoCo on, on the main branch.");
        }
        boolean hasFootprints = anyRunsBy(Rule.FOOTPRINT_CHANGED, verdicts);
        if (!hasFootprints
                && verdicts.stream().anyMatch(verdict -> verdict.reason().rule() != Rule.CHANGED)) {
            hints.add("To skip tests within a changed module, record footprints on the main branch with -Dscope.record"
                    + (policy.footprints().inferred() ? "." : ", and add footprints to infer in " + file + "."));
        }
        if (policy.groups().isEmpty() && !hasFootprints) {
            hints.add("Or declare slow tests and their inputs as a <group> in " + file + ".");
        }
        return hints;
    }

    private static boolean anyRunsBy(Rule rule, List<Verdict> verdicts) {
        return verdicts.stream().anyMatch(verdict -> verdict.reason().rule() == rule);
    }
}
