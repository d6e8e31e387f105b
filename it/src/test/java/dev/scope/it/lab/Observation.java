package dev.scope.it.lab;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.execution.ClassResult;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.Verdict;
import dev.scope.it.lab.Experiment.Expected;
import java.util.Map;
import java.util.Optional;

/**
 * What the laboratory saw in one experiment. Classes have their simple names.
 *
 * @param beforeEdit how each class ended while it was recorded
 * @param afterEdit how each class ended after the edit, without the recorder
 * @param withoutEdit what each footprint says when nothing has changed
 * @param verdicts what Scope decides after the edit
 * @param output what the JVMs printed, and why footprints are missing
 */
record Observation(
        Experiment experiment,
        Map<String, ClassResult> beforeEdit,
        Map<String, ClassResult> afterEdit,
        Map<String, Optional<FootprintStatus>> withoutEdit,
        Map<String, Verdict> verdicts,
        String output) {
    /** Asserts all that the experiment expects. */
    void check() {
        experiment.tests.forEach((name, expected) -> {
            assertThat(beforeEdit.get(name).outcome())
                    .as("%s before the edit: %s%n%s", name, beforeEdit.get(name).detail(), output)
                    .matches(Outcome::earnsFootprint);
            boolean fails = expected == Expected.FAILS || expected == Expected.FAILS_UNTRACED;
            assertThat(afterEdit.get(name).outcome() == Outcome.FAILED)
                    .as("whether %s fails after the edit: %s%n%s", name, afterEdit.get(name), output)
                    .isEqualTo(fails);
            checkVerdict(name, expected);
        });
    }

    private void checkVerdict(String name, Expected expected) {
        Reason reason = verdicts.get(name).reason();
        String description = name + " " + reason.text() + "\n" + output;
        switch (expected) {
            case FAILS -> {
                assertThat(reason.rule()).as(description).isEqualTo(Rule.FOOTPRINT_CHANGED);
                assertThat(reason.text()).contains(experiment.reason);
                // A footprint that never holds would select the class for any edit, and so prove nothing.
                assertThat(withoutEdit.get(name).map(FootprintStatus::text))
                        .as("%s without the edit", name)
                        .contains("uses nothing that has changed since it passed");
            }
            case FAILS_UNTRACED -> assertThat(reason.rule()).as(description).isIn(Rule.REACHED, Rule.FOOTPRINT_CHANGED);
            case OPEN ->
                assertThat(withoutEdit.get(name).map(FootprintStatus::open).orElse("none"))
                        .as(description)
                        .contains(experiment.reason);
            case SKIPPED -> assertThat(reason.rule()).as(description).isEqualTo(Rule.FOOTPRINT_HOLDS);
            default -> {}
        }
    }
}
