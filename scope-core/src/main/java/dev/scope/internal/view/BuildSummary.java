package dev.scope.internal.view;

import dev.scope.internal.run.Outcome;
import dev.scope.internal.view.Summary.Row;
import java.util.ArrayList;
import java.util.List;

/** The summary at the end of a build. */
public final class BuildSummary {
    private BuildSummary() {}

    /** Takes the path of the file that holds every verdict. */
    public static Summary of(Outcome outcome, String detailsFile) {
        DecisionRows shared = new DecisionRows(outcome.decision());
        OutcomeRows ran = new OutcomeRows(outcome, ", in " + detailsFile);
        List<Row> rows = new ArrayList<>();
        rows.add(shared.base());
        rows.addAll(shared.fallback(DecisionRows.MOST, ", in " + detailsFile));
        rows.add(shared.tally("Ran", true));
        rows.add(shared.tally("Skipped", false));
        rows.addAll(ran.rows());
        rows.addAll(shared.caveats());
        rows.add(Row.of("Details", detailsFile));
        return new Summary(shared.isWarning() || ran.isWarning(), shared.headline("ran") + ran.saving(), rows);
    }
}
