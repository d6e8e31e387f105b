package dev.scope.internal.selection.shard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.change.Fallback;
import dev.scope.internal.execution.timing.Timing;
import dev.scope.internal.execution.timing.Timings;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.project.reactor.Coverage;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import dev.scope.internal.selection.ExecutionDecision;
import dev.scope.internal.selection.TestExecution;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShardPlanTest {
    private static Reactor reactor(Coverage coverage) {
        return new Reactor("", List.of(new ReactorModule("m", "", "out", List.of(), List.of(), coverage)));
    }

    private static ExecutionDecision all(int classes, Optional<String> indivisible) {
        List<String> names = IntStream.range(0, classes).mapToObj(i -> "T" + i).toList();
        return ExecutionDecision.everything(
                new TestExecution(new ExecutionId("m", "e"), names, List.of(), indivisible), Fallback.noBase());
    }

    private static Workload work(int classes, Coverage coverage, long... millis) {
        Map<ClassKey, Timing> timings = new HashMap<>();
        IntStream.range(0, millis.length)
                .forEach(i -> timings.put(new ClassKey("m", "e", "T" + i), new Timing(millis[i], false)));
        return Workload.of(List.of(all(classes, Optional.empty())), reactor(coverage), new Timings(timings).expected());
    }

    private static List<List<String>> shards(Workload work, ExecutionDecision decision, int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(index -> new ShardPlan(work, new Shard(index, count), false)
                        .narrow(decision)
                        .selected())
                .toList();
    }

    @Property(seed = "4", tries = 300)
    void shardsAreCompleteAndDisjointWhateverWasEstimated(@ForAll long seed) {
        Random random = new Random(seed);
        ExecutionDecision real = all(random.nextInt(20), Optional.empty());
        Workload work = work(
                random.nextInt(20),
                Coverage.NONE,
                random.longs(random.nextInt(20), 0, 9_000).toArray());
        assertThat(shards(work, real, 1 + random.nextInt(30)).stream().flatMap(List::stream))
                .containsExactlyInAnyOrderElementsOf(real.selected());
    }

    @Property(seed = "4", tries = 200)
    void theLongestShardIsNearTheBestPossible(@ForAll long seed) {
        Random random = new Random(seed);
        long[] millis = random.doubles(11)
                .mapToLong(x -> (long) Math.pow(10, 2 + 2 * x))
                .toArray();
        int count = 2 + random.nextInt(2);
        long longest =
                shards(work(millis.length, Coverage.NONE, millis), all(millis.length, Optional.empty()), count).stream()
                        .mapToLong(names -> names.stream()
                                .mapToLong(name -> millis[Integer.parseInt(name.substring(1))])
                                .sum())
                        .max()
                        .orElseThrow();
        assertThat((double) longest).isLessThanOrEqualTo(1.05 * best(millis, 0, new long[count]));
    }

    private static long best(long[] millis, int next, long[] loads) {
        if (next == millis.length) {
            return LongStream.of(loads).max().orElseThrow();
        }
        long best = Long.MAX_VALUE;
        for (int bin = 0; bin < Math.min(loads.length, next + 1); bin++) {
            loads[bin] += millis[next];
            best = Math.min(best, best(millis, next + 1, loads));
            loads[bin] -= millis[next];
        }
        return best;
    }

    @Test
    void anUntimedClassWeighsAsMuchAsTheMean() {
        assertThat(shards(work(5, Coverage.NONE, 900, 50, 50), all(5, Optional.empty()), 2))
                .containsExactly(List.of("T0"), List.of("T1", "T2", "T3", "T4"));
    }

    @Test
    void aCoverageThresholdOrASuiteKeepsClassesOnOneMachine() {
        assertThat(shards(work(4, Coverage.THRESHOLD), all(4, Optional.empty()), 2))
                .extracting(List::size)
                .containsExactlyInAnyOrder(0, 4);
        assertThat(shards(work(4, Coverage.NONE), all(4, Optional.of("suite")), 2))
                .extracting(List::size)
                .containsExactlyInAnyOrder(0, 4);
        ExecutionDecision unlisted = all(0, Optional.of("suite"));
        assertThat(Stream.of(1, 2, 3)
                        .filter(index -> new ShardPlan(work(0, Coverage.NONE), new Shard(index, 3), false)
                                .narrow(unlisted)
                                .whole()))
                .hasSize(1);
    }

    @Test
    void theProposalGrowsWithTheWorkButLeavesNoShardIdle() {
        assertThat(work(0, Coverage.NONE).shardsFor(100, 8)).isOne();
        assertThat(work(3, Coverage.NONE, 90, 90, 90).shardsFor(100, 8)).isEqualTo(3);
        assertThat(work(3, Coverage.NONE, 90, 90, 90).shardsFor(100, 2)).isEqualTo(2);
        assertThat(work(2, Coverage.NONE, 900, 90).shardsFor(100, 8)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0/4", "5/4", "x", "1/0", "-1/4", "1/1001", "2"})
    void aShardThatDoesNotExistIsRefused(String text) {
        assertThat(Shard.parse(text)).isEmpty();
    }
}
