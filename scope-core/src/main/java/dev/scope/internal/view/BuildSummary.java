package dev.scope.internal.view;

import dev.scope.internal.account.Account;
import dev.scope.internal.view.Summary.Row;
import java.util.ArrayList;
import java.util.List;

/** The summary at the end of a build. */
public final class BuildSummary {
    private BuildSummary() {}

    /** Takes the path of the report, which holds every verdict. */
    public static Summary of(Account account, String report) {
        return summarise(account, ", in " + report).with("Report", report);
    }

    /** For the head of the report itself. */
    public static Summary forPage(Account account) {
        return summarise(account, ", below and in decision.json");
    }

    private static Summary summarise(Account account, String whereIsTheRest) {
        if (account.tests().isEmpty() && !account.releases().isEmpty()) {
            return ContractSummary.of(account);
        }
        DecisionRows decided = new DecisionRows(account, whereIsTheRest);
        OutcomeRows ran = new OutcomeRows(account, whereIsTheRest);
        List<Row> rows = new ArrayList<>();
        rows.add(decided.base());
        rows.addAll(decided.fallback(DecisionRows.MOST));
        rows.add(decided.tally("Ran", true));
        rows.add(decided.tally("Skipped", false));
        rows.addAll(decided.footprints());
        rows.addAll(AuditRows.of(account, whereIsTheRest));
        rows.addAll(ran.rows());
        rows.addAll(ContractSummary.rows(account.releases()));
        rows.addAll(decided.caveats());

        return new Summary(decided.isWarning() || ran.isWarning(), decided.headline("ran") + ran.saving(), rows);
    }
}
