package dev.scope.internal.view;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.evidence.Standing;
import dev.scope.internal.evidence.Standing.State;
import dev.scope.internal.text.Codes;
import dev.scope.internal.text.Words;
import dev.scope.internal.view.Summary.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The gate's verdict, worst first. */
public final class GateSummary {
    private GateSummary() {}

    public static Summary of(
            CheckoutState checkout,
            List<Standing> standings,
            Function<Standing, String> remedy,
            List<String> warnings) {
        long lacking =
                standings.stream().filter(standing -> !standing.isValid()).count();
        List<Row> rows = new ArrayList<>(List.of(Row.of("For", checkout.describe())));
        for (State state : State.values()) {
            rows.add(new Row(
                    state.name().charAt(0) + Codes.of(state).substring(1),
                    standings.stream()
                            .filter(standing -> standing.state() == state)
                            .map(standing -> standing.requirement().subject() + ": " + standing.detail()
                                    + (standing.isValid() ? "" : ". Run: " + remedy.apply(standing)))
                            .toList()));
        }
        rows.add(new Row("Warning", warnings));
        String total = Words.count(standings.size(), "requirement");
        return new Summary(
                lacking > 0,
                lacking > 0
                        ? "Scope's gate is closed: no valid evidence for " + lacking + " of " + total
                        : "Scope's gate is open: valid evidence for " + standings.size() + " of " + total,
                rows);
    }
}
