package dev.scope.internal.view;

import dev.scope.internal.account.Account;
import dev.scope.internal.account.Accounts;
import dev.scope.internal.account.Entry;
import dev.scope.internal.selection.Decision;
import dev.scope.internal.text.Words;
import dev.scope.internal.view.Summary.Row;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What would run and why: each changed path with what it selects, and each module's verdicts. */
public final class Explanation {
    private static final Row UNDECIDED = new Row(
            "Undecided",
            List.of(
                    "This is read from sources. A build also applies Surefire's includes, excludes and suites,",
                    "sees generated tests and references that only class files show, and checks footprints by method,",
                    "with inlined constants, and against its libraries, settings and environment variables."));

    private Explanation() {}

    public static Summary of(Decision decision) {
        Account account = Accounts.of(decision);
        DecisionRows shared = new DecisionRows(account, "");
        List<Row> rows = new ArrayList<>();
        rows.add(shared.base());
        rows.add(Row.of("Policy", decision.impact().policy().file().orElse("the default")));
        rows.addAll(shared.fallback(Integer.MAX_VALUE));
        rows.add(new Row(
                "Changed",
                account.changes().stream()
                        .map(change -> change.path() + " (" + change.what() + ") selects " + change.selects())
                        .toList()));
        if (!account.mode().full()) {
            rows.add(new Row("Run", verdicts(account, true)));
            rows.add(new Row("Skip", verdicts(account, false)));
        }
        rows.addAll(JobsSummary.rows(account.jobs()));
        rows.addAll(shared.caveats());
        rows.add(UNDECIDED);
        return new Summary(shared.isWarning(), shared.headline("would run"), rows);
    }

    /** Empty if no class has this full or simple name. */
    public static Optional<Summary> ofClass(Decision decision, String name) {
        Account account = Accounts.of(decision);
        List<Entry> found = account.tests().stream()
                .filter(test -> ("." + test.key().name()).endsWith("." + name))
                .toList();
        DecisionRows shared = new DecisionRows(account, "");
        List<Row> rows = new ArrayList<>(List.of(shared.base()));
        for (Entry test : found) {
            rows.add(Row.of(
                    test.runs() ? "Run" : "Skip",
                    test.key().module() + ": " + test.key().name() + " "
                            + test.reason().text()));
            rows.add(Row.of("Groups", String.join(", ", test.groups())));
        }
        rows.addAll(shared.fallback(DecisionRows.MOST));
        rows.add(UNDECIDED);
        String headline = "Scope would " + (found.stream().anyMatch(Entry::runs) ? "run " : "skip ") + name;
        return found.isEmpty() ? Optional.empty() : Optional.of(new Summary(shared.isWarning(), headline, rows));
    }

    private static List<String> verdicts(Account account, boolean running) {
        Map<List<String>, List<String>> alike = account.tests().stream()
                .filter(test -> test.runs() == running)
                .collect(Collectors.groupingBy(
                        test -> List.of(test.key().module(), test.reason().text()),
                        LinkedHashMap::new,
                        Collectors.mapping(test -> test.key().name(), Collectors.toList())));
        List<String> lines = new ArrayList<>();
        alike.forEach((shared, classes) -> lines.add(shared.get(0) + ": " + Words.list(classes, 3)
                + (classes.size() == 1 ? " " : "; each ") + shared.get(1)));
        return lines;
    }
}
