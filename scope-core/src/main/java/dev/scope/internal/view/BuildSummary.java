package dev.scope.internal.view;

import dev.scope.internal.account.Account;
import dev.scope.internal.view.Summary.Row;
import java.util.ArrayList;
import java.util.List;

/** The summary at the end of a build. */
public final class BuildSummary {
    private BuildSummary() {}

    /** Takes the path of the file that holds every verdict. */
    public static Summary of(Account account, String detailsFile) {
        DecisionRows decided = new DecisionRows(account, ", in " + detailsFile);
        OutcomeRows ran = new OutcomeRows(account, ", in " + detailsFile);
        List<Row> rows = new ArrayList<>();
        rows.add(decided.base());
        rows.addAll(decided.fallback(DecisionRows.MOST));
        rows.add(decided.tally("Ran", true));
        rows.add(decided.tally("Skipped", false));
        rows.addAll(ran.rows());
        rows.addAll(decided.caveats());
        rows.add(Row.of("Details", detailsFile));
        return new Summary(decided.isWarning() || ran.isWarning(), decided.headline("ran") + ran.saving(), rows);
    }
}
