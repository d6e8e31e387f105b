package dev.scope.internal.feature.gate;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.feature.gate.RequirementStatus.State;
import dev.scope.internal.report.console.Summary;
import dev.scope.internal.report.console.Summary.Row;
import dev.scope.internal.support.text.EnumCodes;
import dev.scope.internal.support.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Summarises the gate's verdict, with the requirements in the worst state first. */
public final class GateSummary {
    private static final int MOST_FILES = 5;

    private GateSummary() {}

    /**
     * Returns the summary.
     *
     * @param uncommitted the paths that keep the checkout from being clean
     */
    public static Summary of(
            CheckoutState checkout,
            List<String> uncommitted,
            List<RequirementStatus> statuses,
            Function<RequirementStatus, String> remedy,
            List<String> warnings) {
        long lacking = statuses.stream().filter(status -> !status.isValid()).count();
        List<Row> rows = new ArrayList<>(List.of(Row.of("For", checkout.describe())));
        if (!uncommitted.isEmpty()) {
            rows.add(new Row(
                    "Changed",
                    List.of(
                            Words.list(uncommitted, MOST_FILES),
                            "Commit your changes, and add files that the build writes to .gitignore.",
                            "If git status does not list a file, clear its assume-unchanged or skip-worktree mark.")));
        }
        for (State state : State.values()) {
            rows.add(new Row(
                    state.name().charAt(0) + EnumCodes.of(state).substring(1),
                    statuses.stream()
                            .filter(status -> status.state() == state)
                            .map(status -> status.requirement().subject() + ": " + status.detail()
                                    + (status.isValid() ? "" : ". Run: " + remedy.apply(status)))
                            .toList()));
        }
        rows.add(new Row("Warning", warnings));
        String total = Words.count(statuses.size(), "requirement");
        return new Summary(
                lacking > 0,
                lacking > 0
                        ? "Scope's gate is closed: no valid evidence for " + lacking + " of " + total
                        : "Scope's gate is open: valid evidence for " + statuses.size() + " of " + total,
                rows);
    }
}
