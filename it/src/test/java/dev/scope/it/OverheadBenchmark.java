package dev.scope.it;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.it.harness.Clone;
import dev.scope.it.harness.Pairs;
import dev.scope.it.harness.Scenario;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** What Scope costs in a full, passing build of the caller's checkout. */
@EnabledIfSystemProperty(named = Clone.CHECKOUT, matches = ".+")
class OverheadBenchmark extends Scenario {
    @Test
    void supervision() {
        Clone project = Clone.ofCallers(scratch);
        Pairs.compare(
                "Without Scope",
                () -> project.build().required(),
                "With Scope",
                () -> project.buildWithScope().required());
    }

    @Test
    void recordingEverything() {
        Clone project = Clone.ofCallers(scratch);
        Pairs.compare("Without Scope", () -> project.build().required(), "Recording", () -> {
            project.git("clean", "-qfdx", ".scope");
            project.buildWithScope("-Dscope.record").required();
        });
    }

    /** The caller's arguments should be {@code test}, as on a laptop. */
    @Test
    void aLocalBuildWithNothingChanged() {
        Clone project = Clone.ofCallers(scratch);
        project.buildWithScope("-Dscope.local").required();
        Pairs.compare(
                "With tests skipped",
                () -> project.build("-DskipTests").required(),
                "scope.local",
                () -> assertThat(project.buildWithScope("-Dscope.local")
                                .required()
                                .output())
                        .contains("Scope ran 0 of"));
    }
}
