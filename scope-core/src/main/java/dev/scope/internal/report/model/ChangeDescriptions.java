package dev.scope.internal.report.model;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.project.reactor.Upstream;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.ModuleClaim;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Says what each changed path selects. */
final class ChangeDescriptions {
    private static final int MOST_NAMES = 8;

    private final Impact impact;
    private final List<Upstream> modules;
    private final Set<String> shared;
    private final boolean footprintsSkip;
    private final Map<List<ModuleClaim>, List<String>> reachedByClaims = new HashMap<>();

    ChangeDescriptions(Decision decision) {
        impact = decision.impact();
        shared = Set.copyOf(impact.fallback().map(Fallback::paths).orElse(List.of()));
        footprintsSkip = decision.verdicts().stream()
                .anyMatch(verdict -> verdict.reason().rule() == Rule.FOOTPRINT_HOLDS);
        modules = decision.executions().stream()
                .filter(decided ->
                        !decided.verdicts().isEmpty() && !impact.paths().isEmpty())
                .map(decided -> decided.execution().module())
                .distinct()
                .map(module -> impact.reactor().upstream(module, List.of()))
                .toList();
    }

    List<ReportedChange> changes() {
        return impact.paths().stream()
                .map(path -> new ReportedChange(
                        path.path(), path.kind(), path.type(), path.what(), path.groups(), selects(path)))
                .toList();
    }

    private String everythingUnrecorded() {
        return footprintsSkip ? "only the classes that no recording skips" : "everything";
    }

    private String footprintCaveat() {
        return footprintsSkip ? ", except classes that use nothing that changed" : "";
    }

    private String selects(ChangedPath path) {
        boolean infers = impact.policy().infersModules();
        if (shared.contains(path.path())) {
            return "everything";
        } else if (path.overridesGroups() && (path.unbounded() || !infers)) {
            return everythingUnrecorded();
        }
        List<String> parts = new ArrayList<>();
        path.groups().forEach(group -> parts.add("group " + group));
        for (ModuleClaim claim : path.claims()) {
            if (claim.extent() == ModuleClaim.Extent.REFERRERS) {
                parts.add("itself in module " + claim.module() + ", and the tests that refer to it");
            }
        }
        List<String> reached = path.unbounded()
                ? reachedBy(path)
                : reachedByClaims.computeIfAbsent(path.claims(), claims -> reachedBy(path));
        if (infers && !reached.isEmpty()) {
            boolean onlyUngrouped =
                    !path.overridesGroups() && !impact.policy().groups().isEmpty();
            parts.add((onlyUngrouped ? "the ungrouped tests of " : "")
                    + (reached.size() == 1 ? "module " : "modules ")
                    + Words.list(reached, MOST_NAMES)
                    + footprintCaveat());
        }
        if (parts.isEmpty()) {
            return infers ? "no tests" : "only the tests in no group";
        }
        return String.join("; ", parts);
    }

    private List<String> reachedBy(ChangedPath path) {
        return modules.stream().filter(path::reaches).map(Upstream::module).toList();
    }
}
