package dev.scope.internal.report.console;

import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.report.model.BuildReport;
import java.util.ArrayList;
import java.util.List;

/** The summary at the end of a build. */
public final class BuildSummary {
    private BuildSummary() {}

    /** Takes the path of the report, which holds every verdict. */
    public static Summary of(BuildReport report, String reportPath) {
        return summarise(report, ", in " + reportPath).with("Report", reportPath);
    }

    /** For the head of the report itself. */
    public static Summary forPage(BuildReport report) {
        return summarise(report, ", below and in decision.json");
    }

    private static Summary summarise(BuildReport report, String whereIsTheRest) {
        if (report.tests().isEmpty() && !report.releases().isEmpty()) {
            return ContractSummary.of(report);
        }
        DecisionRows decided = new DecisionRows(report, whereIsTheRest);
        OutcomeRows ran = new OutcomeRows(report, whereIsTheRest);
        List<Row> rows = new ArrayList<>();
        rows.add(decided.base());
        rows.addAll(decided.fallback(DecisionRows.MOST));
        rows.add(decided.tally("Ran", true));
        rows.add(decided.tally("Skipped", false));
        rows.addAll(decided.footprints());
        rows.addAll(AuditRows.of(report, whereIsTheRest));
        rows.addAll(ran.rows());
        rows.addAll(ContractSummary.rows(report.releases()));
        rows.addAll(decided.caveats());

        return new Summary(decided.isWarning() || ran.isWarning(), decided.headline("ran") + ran.saving(), rows);
    }
}
