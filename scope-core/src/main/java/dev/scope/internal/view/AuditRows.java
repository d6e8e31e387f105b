package dev.scope.internal.view;

import dev.scope.internal.account.Account;
import dev.scope.internal.account.Entry;
import dev.scope.internal.account.Miss;
import dev.scope.internal.run.Status;
import dev.scope.internal.text.Words;
import dev.scope.internal.view.Summary.Row;
import java.util.ArrayList;
import java.util.List;

/** The verdict of an audit. */
final class AuditRows {
    private static final int MOST_LINES = 30;

    private AuditRows() {}

    static List<Row> of(Account account, String whereIsTheRest) {
        if (!account.mode().audit()) {
            return List.of();
        }
        long audited = account.tests().stream().filter(Entry::isAudited).count();
        List<Miss> misses = Miss.allOf(account);
        String skipped = "the " + Words.count(audited, "class") + " that selection would have skipped";
        if (misses.isEmpty()) {
            boolean unknown = account.tests().stream()
                    .anyMatch(test -> test.isAudited() && (test.result().isEmpty() || test.ended(Status.NOT_RUN)));
            return List.of(Row.of(
                    "Audit",
                    audited == 0
                            ? "No miss is possible, as selection would have skipped nothing"
                            : unknown
                                    ? "Incomplete: Scope has no outcome for some of " + skipped
                                    : "Passed: no miss among " + skipped));
        }
        List<String> lines = new ArrayList<>();
        for (Miss miss : misses) {
            lines.add(miss.testClass() + " failed. Unless it already failed at the base, " + miss.remedy());
            lines.add("  and hold that with " + String.join(" or ", miss.expectations()));
        }
        return List.of(
                Row.of("Audit", Words.count(misses.size(), "miss") + " among " + skipped),
                Row.capped("Miss", lines, MOST_LINES, whereIsTheRest));
    }
}
