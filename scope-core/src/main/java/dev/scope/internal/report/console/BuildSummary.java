package dev.scope.internal.report.console;

import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.report.model.BuildReport;
import java.util.ArrayList;
import java.util.List;

/** The summary at the end of a build. */
public final class BuildSummary {
    private BuildSummary() {}

    /**
     * Returns the summary for the console and for Markdown.
     *
     * @param reportPath the path of the HTML report, to which shortened lists refer
     */
    public static Summary of(BuildReport report, String reportPath) {
        return summarise(report, ", in " + reportPath).with("Report", reportPath);
    }

    /** Returns the summary for the top of the HTML report. */
    public static Summary forPage(BuildReport report) {
        return summarise(report, ", below and in decision.json");
    }

    private static Summary summarise(BuildReport report, String whereIsTheRest) {
        if (report.tests().isEmpty() && !report.releases().isEmpty()) {
            return ContractSummary.of(report);
        }
        DecisionRows decided = new DecisionRows(report, whereIsTheRest);
        OutcomeRows ran = new OutcomeRows(report, whereIsTheRest);
        FailureRows failures = new FailureRows(report, whereIsTheRest);
        List<Row> rows = new ArrayList<>(failures.rows());
        rows.add(decided.base());
        rows.addAll(decided.fallback(DecisionRows.MOST_NAMED));
        rows.add(decided.countsByReason("Ran", true));
        rows.add(decided.countsByReason("Skipped", false));
        rows.addAll(decided.footprints());
        rows.addAll(new PlanRows(report, whereIsTheRest).rows());
        rows.addAll(AuditRows.of(report, whereIsTheRest));
        rows.addAll(ran.rows());
        rows.addAll(ContractSummary.rows(report.releases()));
        rows.addAll(decided.caveats());

        String headline = decided.headline("ran") + ran.saving() + ran.recovery();
        return failures.verdict()
                .map(verdict -> new Summary(Summary.Level.FAILURE, verdict + " " + headline, rows))
                .orElseGet(() -> new Summary(decided.isWarning() || ran.isWarning(), headline, rows));
    }
}
