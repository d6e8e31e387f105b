package dev.scope.internal.execution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.execution.RunOrder.Schedule;
import dev.scope.internal.execution.timing.Timing;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.Reason;
import dev.scope.internal.selection.Rule;
import dev.scope.internal.selection.TestExecution;
import dev.scope.internal.selection.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunOrderTest {
    @Test
    void severalForksTakeTheLongestFirstAfterThoseThatFailed() {
        List<String> classes = List.of("short", "untimed", "long", "failed");
        Timings timings = new Timings(Map.of(
                new ClassKey("m", "e", "short"), new Timing(10, false),
                new ClassKey("m", "e", "long"), new Timing(900, false),
                new ClassKey("m", "e", "failed"), new Timing(1, true)));
        ExecutionDecision decision =
                ExecutionDecision.everything(TestExecution.of("m", "e", classes), Fallback.noBase());

        assertThat(RunOrder.of(classes, decision, timings, Set.of(), Schedule.SEVERAL_FORKS))
                .containsExactly("failed", "long", "untimed", "short");
        assertThat(RunOrder.of(classes, decision, timings, Set.of("short", "untimed"), Schedule.ONE_FORK))
                .containsExactly("failed", "untimed", "short", "long");
        assertThat(RunOrder.failedFirst(classes, decision, timings))
                .containsExactly("failed", "short", "untimed", "long");
        assertThat(RunOrder.of(classes, decision, timings, Set.of(), Schedule.ONE_FORK))
                .containsExactly("failed", "short", "untimed", "long");
    }

    @ParameterizedTest
    @CsvSource({
        "ONE_FORK, quick new other slow",
        "UNTIL_FAILURE, slow quick new other",
        "SEVERAL_FORKS, slow new quick other"
    })
    void aSlowClassThatChangedMovesOnlyIfThatCanShortenTheBuild(Schedule schedule, String order) {
        List<String> classes = List.of("other", "slow", "quick", "new");
        Timings timings = new Timings(Map.of(
                new ClassKey("m", "e", "other"), new Timing(1_000, false),
                new ClassKey("m", "e", "slow"), new Timing(2_500, false),
                new ClassKey("m", "e", "quick"), new Timing(999, false)));
        List<Verdict> verdicts = classes.stream()
                .map(name -> new Verdict(
                        name, new Reason(name.equals("other") ? Rule.UNRECORDED : Rule.CHANGED, "", "runs"), List.of()))
                .toList();
        ExecutionDecision decision = new ExecutionDecision(TestExecution.of("m", "e", classes), verdicts, true);

        assertThat(RunOrder.of(classes, decision, timings, Set.of(), schedule)).containsExactly(order.split(" "));
    }
}
