package dev.scope.internal.view;

import dev.scope.internal.reactor.Upstream;
import dev.scope.internal.selection.ChangedPath;
import dev.scope.internal.selection.Claim;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Impact;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.text.Words;
import dev.scope.internal.view.Summary.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** What would run and why: each changed path with what it selects, and each module's verdicts. */
public final class Explanation {
    private static final int MOST_NAMES = 8;

    private Explanation() {}

    public static Summary of(Decision decision) {
        Impact impact = decision.impact();
        DecisionRows shared = new DecisionRows(decision);
        List<Upstream> modules = decision.executions().stream()
                .filter(decided -> !decided.verdicts().isEmpty())
                .map(decided -> impact.reactor().upstream(decided.execution().module(), List.of()))
                .toList();
        List<Row> rows = new ArrayList<>();
        rows.add(shared.base());
        rows.add(Row.of("Policy", impact.policy().file().orElse("the default")));
        rows.addAll(shared.fallback(Integer.MAX_VALUE, ""));
        rows.add(new Row(
                "Changed",
                impact.paths().stream()
                        .map(path -> path.path() + " (" + path.what() + ") selects " + selects(impact, path, modules))
                        .toList()));
        if (impact.fallback().isEmpty()) {
            rows.add(new Row("Run", verdicts(decision, true)));
            rows.add(new Row("Skip", verdicts(decision, false)));
        }
        rows.addAll(shared.caveats());
        rows.add(new Row(
                "Undecided",
                List.of(
                        "This is read from sources. A build also applies Surefire's includes, excludes and suites,",
                        "and sees generated tests and references that only class files and resources show.")));
        return new Summary(shared.isWarning(), shared.headline("would run"), rows);
    }

    private static String selects(Impact impact, ChangedPath path, List<Upstream> modules) {
        boolean isShared = impact.fallback()
                .filter(all -> all.paths().contains(path.path()))
                .isPresent();
        boolean infers = impact.policy().infersModules();
        if (isShared || (path.overridesGroups() && (path.unbounded() || !infers))) {
            return "everything";
        }
        List<String> parts = new ArrayList<>();
        path.groups().forEach(group -> parts.add("group " + group));
        for (Claim claim : path.claims()) {
            if (claim.extent() == Claim.Extent.REFERRERS) {
                parts.add("itself in module " + claim.module() + ", and the tests that refer to it");
            }
        }
        List<String> reached =
                modules.stream().filter(path::reaches).map(Upstream::module).toList();
        if (infers && !reached.isEmpty()) {
            boolean sparesGroups =
                    !path.overridesGroups() && !impact.policy().groups().isEmpty();
            parts.add((sparesGroups ? "the ungrouped tests of " : "")
                    + (reached.size() == 1 ? "module " : "modules ")
                    + Words.list(reached, MOST_NAMES));
        }
        if (parts.isEmpty()) {
            return infers ? "no tests" : "only the baseline";
        }
        return String.join("; ", parts);
    }

    private static List<String> verdicts(Decision decision, boolean running) {
        List<String> lines = new ArrayList<>();
        for (ExecutionDecision decided : decision.executions()) {
            Map<String, List<String>> byReason = decided.verdicts().stream()
                    .filter(verdict -> verdict.runs() == running)
                    .collect(Collectors.groupingBy(
                            verdict -> verdict.reason().text(),
                            TreeMap::new,
                            Collectors.mapping(Verdict::testClass, Collectors.toList())));
            byReason.forEach((reason, classes) -> lines.add(decided.execution().module() + ": " + Words.list(classes, 3)
                    + (classes.size() == 1 ? " " : "; each ") + reason));
        }
        return lines;
    }
}
