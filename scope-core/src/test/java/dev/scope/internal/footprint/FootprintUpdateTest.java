package dev.scope.internal.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.execution.Outcome;
import dev.scope.internal.project.reactor.ClassKey;
import dev.scope.internal.project.reactor.ExecutionId;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FootprintUpdateTest {
    private static final ExecutionId UNIT = new ExecutionId("shop", "surefire-default-test");
    private static final ExecutionId INTEGRATION = new ExecutionId("shop", "failsafe-default");
    private static final Footprint OLD = new Footprint(List.of(), "old");
    private static final Footprint NEW = new Footprint(List.of(), "new");
    private static final FootprintSet STORED = new FootprintSet(UNIT, Map.of("A", OLD, "B", OLD));

    private static FootprintSet recorded(String name) {
        return new FootprintSet(UNIT, Map.of(name, NEW));
    }

    private static Map<String, Footprint> afterAll(List<FootprintUpdate> updates) {
        FootprintSet stored = STORED;
        for (FootprintUpdate update : updates) {
            stored = update.added().execution().equals(UNIT) ? update.applyTo(stored) : stored;
        }
        return stored.byClass();
    }

    @Test
    void anAddedFootprintReplacesTheStoredOneWhetherOrNotThatIsKept() {
        assertThat(new FootprintUpdate(recorded("A"), name -> true).applyTo(STORED))
                .isEqualTo(new FootprintSet(UNIT, Map.of("A", NEW, "B", OLD)));
        assertThat(new FootprintUpdate(recorded("A"), name -> false).applyTo(STORED))
                .isEqualTo(new FootprintSet(UNIT, Map.of("A", NEW)));
    }

    @Test
    void onlyAnAdditionOrARemovalIsAChange() {
        FootprintSet nothing = FootprintSet.empty(UNIT);

        assertThat(new FootprintUpdate(nothing, name -> !name.equals("C")).changes(STORED))
                .isFalse();
        assertThat(new FootprintUpdate(nothing, name -> !name.equals("B")).changes(STORED))
                .isTrue();
        assertThat(new FootprintUpdate(recorded("C"), name -> true).changes(STORED))
                .isTrue();
    }

    @Test
    void theFootprintsOfShardsAddUp() {
        Map<ClassKey, Outcome> outcomes = Map.of(UNIT.key("A"), Outcome.PASSED, UNIT.key("C"), Outcome.WITHOUT_TESTS);

        assertThat(afterAll(FootprintUpdate.ofShards(
                        List.of(recorded("A"), recorded("C")), FootprintUpdate.notPassedAmong(outcomes), key -> true)))
                .isEqualTo(Map.of("A", NEW, "B", OLD, "C", NEW));
    }

    @ParameterizedTest
    @EnumSource(names = {"FAILED", "NOT_RUN", "RECOVERED", "FLAKY", "DISABLED"})
    void aClassThatDidNotPassCleanlyLosesEvenWhatAShardRecorded(Outcome outcome) {
        assertThat(afterAll(FootprintUpdate.ofShards(
                        List.of(recorded("A")),
                        FootprintUpdate.notPassedAmong(Map.of(UNIT.key("A"), outcome)),
                        key -> true)))
                .isEqualTo(Map.of("B", OLD));
    }

    @Test
    void aFailureCountsInItsOwnExecutionAloneEvenIfNoShardRecorded() {
        Map<ClassKey, Outcome> outcomes = Map.of(UNIT.key("A"), Outcome.FAILED, INTEGRATION.key("B"), Outcome.FAILED);

        assertThat(afterAll(FootprintUpdate.ofShards(List.of(), FootprintUpdate.notPassedAmong(outcomes), key -> true)))
                .isEqualTo(Map.of("B", OLD));
    }

    @Test
    void aMergeDropsTheFootprintOfADeletedClass() {
        assertThat(afterAll(
                        FootprintUpdate.ofShards(List.of(recorded("A")), Set.of(), key -> !key.equals(UNIT.key("B")))))
                .isEqualTo(Map.of("A", NEW));
    }
}
