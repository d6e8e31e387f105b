package dev.scope.internal.report.console;

import dev.scope.internal.execution.Outcome;
import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.report.model.BuildReport;
import dev.scope.internal.report.model.NoteTopic;
import dev.scope.internal.report.model.ReportedClass;
import dev.scope.internal.selection.testcode.ClassNames;
import dev.scope.internal.support.text.Words;
import java.util.List;
import java.util.Optional;

/** The parts of a summary that say what failed, and where the build stopped. They come before all others. */
record FailureRows(BuildReport report, String whereIsTheRest) {
    /** Returns the sentence that opens the headline of a red run, or empty if the run is green. */
    Optional<String> verdict() {
        List<ReportedClass> failed = report.with(Outcome.FAILED);
        int notRun = report.with(Outcome.NOT_RUN).size();
        if (failed.size() == 1) {
            return Optional.of(ClassNames.simple(failed.get(0).key().name()) + " failed.");
        } else if (!failed.isEmpty()) {
            return Optional.of(Words.count(failed.size(), "test class") + " failed.");
        } else if (notRun > 0) {
            return Optional.of(Words.count(notRun, "test class") + " could not be run.");
        }
        return report.isGreen() ? Optional.empty() : Optional.of("The build failed.");
    }

    List<Row> rows() {
        OutcomeRows outcomes = new OutcomeRows(report, whereIsTheRest);
        List<String> notBuilt = report.notes(NoteTopic.NOT_BUILT);
        return List.of(
                outcomes.named("Failed", Outcome.FAILED),
                outcomes.named("Not run", Outcome.NOT_RUN),
                Row.capped("Stopped", report.notes(NoteTopic.FAILED_GOALS), DecisionRows.MOST_NAMED, whereIsTheRest),
                Row.of(
                        "Not built",
                        notBuilt.isEmpty()
                                ? ""
                                : Words.list(notBuilt, 2 * DecisionRows.MOST_NAMED)
                                        + ". Any tests there did not run, and are not counted here."),
                Row.of(
                        "Build",
                        report.provenance().passed() && !report.isGreen()
                                ? "passed, as Maven was told to ignore failures (testFailureIgnore)"
                                : ""));
    }
}
