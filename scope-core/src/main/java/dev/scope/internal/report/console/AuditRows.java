package dev.scope.internal.report.console;

import dev.scope.internal.execution.Outcome;
import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.report.model.AuditMiss;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Builds the summary rows of an audit, which say whether any class failed that selection would have skipped. */
final class AuditRows {
    private static final int MOST_LINES = 30;

    private AuditRows() {}

    static List<Row> of(BuildReport report, String whereIsTheRest) {
        if (!report.mode().audit()) {
            return List.of();
        }
        long audited = report.tests().stream().filter(ReportedClass::isAudited).count();
        List<AuditMiss> misses = AuditMiss.allOf(report);
        String skipped = "the " + Words.count(audited, "class") + " that selection would have skipped";
        if (misses.isEmpty()) {
            boolean unknown = report.tests().stream()
                    .anyMatch(test -> test.isAudited() && (test.result().isEmpty() || test.ended(Outcome.NOT_RUN)));
            return List.of(Row.of(
                    "Audit",
                    audited == 0
                            ? "No miss is possible, as selection would have skipped nothing"
                            : unknown
                                    ? "Incomplete: Scope has no outcome for some of " + skipped
                                    : "Passed: no miss among " + skipped));
        }
        List<String> lines = new ArrayList<>();
        for (AuditMiss miss : misses) {
            lines.add(miss.testClass() + " failed. Unless it already failed at the base, " + miss.remedy());
            lines.add("  and keep it so with " + String.join(" or ", miss.expectations()));
        }
        return List.of(
                Row.of("Audit", Words.count(misses.size(), "miss") + " among " + skipped),
                Row.capped("Miss", lines, MOST_LINES, whereIsTheRest));
    }
}
