package dev.scope.internal.report.model;

import static dev.scope.internal.report.model.Reports.ran;
import static dev.scope.internal.report.model.Reports.skipped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.execution.Outcome;
import dev.scope.internal.execution.timing.Timing;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.execution.timing.TimingsJson;
import dev.scope.internal.selection.plan.Goal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In a full run, ATest starts a context in 9 of its 10 seconds, and BTest and CTest take 1 second each. */
class SavingTest {
    private static BuildReport report(ReportedClass... tests) {
        return Reports.of(true, List.of(), tests);
    }

    @ParameterizedTest
    @CsvSource({"10000, 2000", "1000, 11000", "500, 11000", "60000, 0"})
    void whatAClassTakesBeyondItsTimeInAFullRunWasNotSaved(long millis, long saved) {
        assertThat(report(
                                skipped("ATest", 10_000),
                                ran("BTest", Outcome.PASSED, 1_000, millis),
                                skipped("CTest", 1_000))
                        .estimatedSaving())
                .isEqualTo(saved);
    }

    @Test
    void aLimitedCheckKeepsTheTimeOfAWholeOne() {
        Goal check = new Goal("spotless:check", "style");
        Timings stored = checking(check, 7_000).timings();
        BuildReport quick = checking(check, 900);

        assertThat(quick.mergedInto(stored).byGoal()).containsValue(900L);
        assertThat(quick.with(NoteTopic.LIMITED, List.of("spotless:check in core"))
                        .mergedInto(stored)
                        .byGoal())
                .containsValue(7_000L);
    }

    private static BuildReport checking(Goal check, long millis) {
        return report().withModules(List.of(
                ReportedModule.of("core", Optional.empty(), List.of(new GoalRun(check, millis, false)), Timings.NONE)));
    }

    @Test
    void aSelectedRunDoesNotAddTheStartUpToASecondClassForGood(@TempDir Path folder) throws Exception {
        Timings stored = report(ran("ATest", Outcome.PASSED, -1, 10_000), ran("BTest", Outcome.PASSED, -1, 1_000))
                .timings();
        ReportedClass alone = ran("BTest", Outcome.PASSED, 1_000, 10_000);

        Timings merged = report(skipped("ATest", 10_000), alone).mergedInto(stored);

        assertThat(TimingsJson.read(Files.writeString(folder.resolve("t.json"), TimingsJson.of(merged)))
                        .of(alone.key()))
                .contains(new Timing(10_000, false, 1_000));
        assertThat(report(ran("ATest", Outcome.PASSED, 10_000, 10_000), ran("BTest", Outcome.PASSED, 1_000, 3_000))
                        .mergedInto(merged)
                        .of(alone.key()))
                .contains(new Timing(3_000, false, 3_000));
    }
}
