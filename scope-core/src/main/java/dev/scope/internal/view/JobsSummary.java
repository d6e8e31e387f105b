package dev.scope.internal.view;

import dev.scope.internal.account.Account;
import dev.scope.internal.account.Topic;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.text.Words;
import dev.scope.internal.view.Summary.Row;
import java.util.ArrayList;
import java.util.List;

/** What {@code scope:jobs} decided. */
public final class JobsSummary {
    private JobsSummary() {}

    /** Takes the estimated test work, the shards proposed for it, and the time that deciding took. */
    public static Summary of(Account account, long workMillis, int shards, long ownMillis) {
        DecisionRows shared = new DecisionRows(account, "");
        List<Row> rows = new ArrayList<>(List.of(shared.base()));
        rows.addAll(shared.fallback(DecisionRows.MOST));
        rows.addAll(rows(account.jobs()));
        rows.add(Row.of("Shards", shards + ", for an estimated " + Words.duration(workMillis) + " of tests"));
        rows.add(new Row("Warning", account.notes(Topic.WARNINGS)));
        rows.add(Row.of("Hint", account.jobs().isEmpty() ? "The policy declares no <job>." : ""));
        rows.add(Row.of("Took", Words.duration(ownMillis) + ", which counts against the saving"));
        String headline =
                "Scope runs " + account.jobs().stream().filter(JobVerdict::runs).count() + " of "
                        + Words.count(account.jobs().size(), "job")
                        + (account.mode().full() ? ": " + account.mode().reason() : "");
        return new Summary(shared.isWarning(), headline, rows);
    }

    static List<Row> rows(List<JobVerdict> jobs) {
        return jobs.stream()
                .map(job -> Row.of(job.runs() ? "Run job" : "Skip job", job.name() + " " + job.reason()))
                .toList();
    }
}
