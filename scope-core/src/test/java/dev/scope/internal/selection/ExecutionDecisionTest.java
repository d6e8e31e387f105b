package dev.scope.internal.selection;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ExecutionDecisionTest {
    @Test
    void footprintsAreLeftEveryClassThatNoEarlierRowOrFullRunDecided() {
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
                        "PREREQUISITE_CHANGED",
                        "PREREQUISITE",
                        "COVERAGE_THRESHOLD",
                        "INDIVISIBLE",
                        "AUDITED",
                        "REUSED",
                        "OTHER_SHARD");
    }
}
