package dev.scope.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExecutionDecisionTest {
    @Test
    void footprintsDecideEveryClassThatNoEarlierRuleOrFullRunDecided() {
        List<Verdict> oneForEachRule = Stream.of(Rule.values())
                .map(rule -> new Verdict(rule.name(), new Reason(rule, "", ""), List.of()))
                .toList();
        List<String> names = oneForEachRule.stream().map(Verdict::testClass).toList();

        assertThat(new ExecutionDecision(TestExecution.of("m", "e", names), oneForEachRule, false).leftToFootprints())
                .containsExactly(
                        "FOOTPRINT_CHANGED",
                        "FOOTPRINT_HOLDS",
                        "REFERS_TO_CHANGED",
                        "REACHED",
                        "GROUP_UNCHANGED",
                        "UNREACHED",
                        "BASELINE",
                        "FAILED_BEFORE",
                        "UNRECORDED",
                        "PREREQUISITE_CHANGED",
                        "PREREQUISITE",
                        "COVERAGE_THRESHOLD",
                        "INDIVISIBLE",
                        "AUDITED",
                        "REUSED",
                        "OTHER_SHARD");
    }

    @Test
    void aDecisionReusesEvidenceOnlyIfThatSavesAClassFromRunning() {
        TestExecution execution = TestExecution.of("m", "e", List.of("ATest"));
        ExecutionDecision runs = new ExecutionDecision(
                execution, List.of(new Verdict("ATest", new Reason(Rule.CHANGED, "", ""), List.of())), false);
        ExecutionDecision skips = new ExecutionDecision(
                execution, List.of(new Verdict("ATest", new Reason(Rule.UNREACHED, "", ""), List.of())), false);

        assertThat(runs.reusesEvidence()).isFalse();
        assertThat(runs.reused("it passed").reusesEvidence()).isTrue();
        assertThat(skips.reused("it passed").reusesEvidence()).isFalse();
    }
}
