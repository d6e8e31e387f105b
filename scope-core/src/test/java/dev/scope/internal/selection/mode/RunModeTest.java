package dev.scope.internal.selection.mode;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.project.reactor.ModuleClass;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.selection.Verdict;
import dev.scope.internal.selection.shard.ExpectedTimes;
import dev.scope.internal.selection.shard.Shard;
import dev.scope.internal.selection.shard.ShardPlan;
import dev.scope.internal.selection.shard.Workload;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunModeTest {
    private static final Optional<String> EVIDENCE = Optional.of("passed in mvn verify");

    /** Selection runs A and B and skips C. The first of two shards owns A, or all three under a threshold. */
    private static final ExecutionDecision SELECTED = new ExecutionDecision(
            TestExecution.of("m", "e", List.of("A", "B", "C")),
            List.of(verdict("A", Rule.CHANGED), verdict("B", Rule.REACHED), verdict("C", Rule.UNREACHED)),
            false);

    private static Verdict verdict(String name, Rule rule) {
        return new Verdict(name, new Reason(rule, "", ""), List.of());
    }

    private static String rules(ExecutionDecision decision) {
        return decision.verdicts().stream()
                .map(verdict -> verdict.reason().rule().name())
                .collect(joining(" "));
    }

    private static RunMode mode(String switches) {
        return new RunMode(
                switches.contains("audit"),
                switches.contains("reuse"),
                switches.contains("record"),
                Optional.of(new Shard(1, 2)).filter(shard -> switches.contains("shard")));
    }

    private static ExecutionDecision apply(RunMode mode, Coverage coverage, Optional<String> evidence) {
        Workload work = Workload.of(
                List.of(mode.beforeSharding(SELECTED)),
                new Reactor("", List.of(new ReactorModule("m", "", "out", List.of(), List.of(), coverage))),
                new ExpectedTimes(Map.of(new ModuleClass("m", "A"), 30L, new ModuleClass("m", "B"), 20L), 1));
        return mode.apply(SELECTED, coverage, evidence, mode.shard().map(shard -> new ShardPlan(work, shard, false)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # switches               | without a threshold             | with a threshold
            none                     | CHANGED REACHED UNREACHED       | CHANGED REACHED UNREACHED
            record                   | CHANGED REACHED UNREACHED       | CHANGED REACHED UNREACHED
            audit                    | CHANGED REACHED AUDITED         | CHANGED REACHED AUDITED
            audit record             | CHANGED REACHED AUDITED         | CHANGED REACHED AUDITED
            shard                    | CHANGED OTHER_SHARD UNREACHED   | CHANGED REACHED UNREACHED
            shard record             | CHANGED OTHER_SHARD UNREACHED   | CHANGED REACHED UNREACHED
            shard audit              | CHANGED OTHER_SHARD OTHER_SHARD | CHANGED REACHED AUDITED
            shard audit record       | CHANGED OTHER_SHARD OTHER_SHARD | CHANGED REACHED AUDITED
            reuse                    | REUSED REUSED UNREACHED         | CHANGED REACHED UNREACHED
            reuse record             | CHANGED REACHED UNREACHED       | CHANGED REACHED UNREACHED
            reuse audit              | CHANGED REACHED AUDITED         | CHANGED REACHED AUDITED
            reuse audit record       | CHANGED REACHED AUDITED         | CHANGED REACHED AUDITED
            reuse shard              | CHANGED OTHER_SHARD UNREACHED   | CHANGED REACHED UNREACHED
            reuse shard record       | CHANGED OTHER_SHARD UNREACHED   | CHANGED REACHED UNREACHED
            reuse shard audit        | CHANGED OTHER_SHARD OTHER_SHARD | CHANGED REACHED AUDITED
            reuse shard audit record | CHANGED OTHER_SHARD OTHER_SHARD | CHANGED REACHED AUDITED
            """)
    void reuseCountsOnlyAloneAndAShardTakesItsPartOfAnAudit(String switches, String usual, String withThreshold) {
        RunMode mode = mode(switches);

        assertThat(mode.reusesEvidence()).isEqualTo(switches.equals("reuse"));
        assertThat(rules(apply(mode, Coverage.NONE, EVIDENCE))).isEqualTo(usual);
        assertThat(rules(apply(mode, Coverage.MEASURED, EVIDENCE))).isEqualTo(usual);
        assertThat(rules(apply(mode, Coverage.THRESHOLD, EVIDENCE))).isEqualTo(withThreshold);
    }

    @Test
    void reuseSkipsNothingWithoutEvidence() {
        assertThat(apply(mode("reuse"), Coverage.NONE, Optional.empty())).isEqualTo(SELECTED);
    }

    @Test
    void aReusedClassNamesItsEvidence() {
        assertThat(apply(mode("reuse"), Coverage.NONE, EVIDENCE)
                        .verdicts()
                        .get(0)
                        .reason()
                        .text())
                .isEqualTo("has passed already: its execution passed in mvn verify");
    }

    @Test
    void anAuditRunsTheExecutionWholeUnlessShardsSplitIt() {
        assertThat(apply(mode("audit"), Coverage.NONE, EVIDENCE).whole()).isTrue();
        assertThat(apply(mode("shard audit"), Coverage.NONE, EVIDENCE).whole()).isFalse();
    }

    @Test
    void onlyAnAuditWithoutShardsRunsEverything() {
        assertThat(mode("audit").runsEverything()).isTrue();
        assertThat(mode("shard audit").runsEverything()).isFalse();
        assertThat(mode("record").runsEverything()).isFalse();
    }

    @Test
    void shardsSplitWhatAnAuditRunsAndNotOnlyWhatWasSelected() {
        assertThat(mode("shard audit").beforeSharding(SELECTED).selected()).containsExactly("A", "B", "C");
        assertThat(mode("shard").beforeSharding(SELECTED).selected()).containsExactly("A", "B");
    }
}
