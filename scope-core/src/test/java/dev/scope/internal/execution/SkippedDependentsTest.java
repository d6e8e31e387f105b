package dev.scope.internal.execution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.selection.TestNgModule;
import dev.scope.internal.selection.dependency.TestDependencies;
import dev.scope.internal.support.protocol.TestOutcome;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SkippedDependentsTest {
    @TempDir
    Path root;

    private static ClassAttempt run(TestOutcome outcome) {
        return new ClassAttempt(
                ClassAttempt.End.FINISHED, 1, List.of(new TestResult("runs", outcome, 1, "")), Set.of());
    }

    @Test
    void aRerunTakesInOnlyTheClassesThatTheTimeoutKeptFromRunning() {
        TestDependencies dependencies = new TestNgModule(root)
                .test("LoginTest", "groups = \"login\"")
                .test("CartTest", "dependsOnGroups = \"login\"")
                .test("AuditTest", "dependsOnGroups = \"login\", alwaysRun = true")
                .test("OffTest", "")
                .compile()
                .dependencies();
        Map<String, ClassAttempt> runs = Map.of(
                "shop.LoginTest", run(TestOutcome.TIMEOUT),
                "shop.CartTest", run(TestOutcome.SKIPPED),
                "shop.AuditTest", run(TestOutcome.PASSED),
                "shop.OffTest", run(TestOutcome.SKIPPED));
        List<Attempt> attempts =
                List.of(new Attempt(AttemptPlan.first(runs.keySet()), runs, List.of(), Optional.empty(), false));

        AttemptPlan rerun = SkippedDependents.addTo(RetryRules.next(attempts, 0).orElseThrow(), attempts, dependencies);

        assertThat(rerun.classes()).containsExactlyInAnyOrder("shop.LoginTest", "shop.CartTest");
    }
}
