package dev.scope.internal.report.console;

import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.NoteTopic;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Summarises what {@code scope:jobs} decided. */
public final class JobsSummary {
    private JobsSummary() {}

    /**
     * Returns the summary of the jobs' verdicts and the proposed shards.
     *
     * @param workMillis the estimated time of the selected tests
     * @param shards the number of shards proposed for that work
     * @param ownMillis the time that Scope took to decide
     */
    public static Summary of(BuildReport report, long workMillis, int shards, long ownMillis) {
        DecisionRows shared = new DecisionRows(report, "");
        List<Row> rows = new ArrayList<>(List.of(shared.base()));
        rows.addAll(shared.fallback(DecisionRows.MOST_NAMED));
        rows.addAll(rows(report.jobs()));
        rows.add(Row.of("Shards", shards + ", for an estimated " + Words.duration(workMillis) + " of tests"));
        rows.add(new Row("Warning", report.notes(NoteTopic.WARNINGS)));
        rows.add(Row.of("Hint", report.jobs().isEmpty() ? "The policy declares no <job>." : ""));
        rows.add(Row.of("Took", Words.duration(ownMillis) + ", which counts against the saving"));
        String headline =
                "Scope runs " + report.jobs().stream().filter(JobVerdict::runs).count() + " of "
                        + Words.count(report.jobs().size(), "job")
                        + (report.mode().full() ? ": " + report.mode().reason() : "");
        return new Summary(shared.isWarning(), headline, rows);
    }

    static List<Row> rows(List<JobVerdict> jobs) {
        return jobs.stream()
                .map(job -> Row.of(job.runs() ? "Run job" : "Skip job", job.name() + " " + job.reason()))
                .toList();
    }
}
