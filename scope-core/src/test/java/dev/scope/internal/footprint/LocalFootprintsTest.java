package dev.scope.internal.footprint;

import dev.scope.internal.change.CheckoutState;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.Set;
import dev.scope.internal.selection.LocalRuns;
import dev.scope.internal.selection.ChangeContext;
import java.util.stream.IntStream;
import dev.scope.internal.project.reactor.ExecutionId;
import org.junit.jupiter.api.Test;
import static org.assertj.core.api.Assertions.assertThat;

class LocalFootprintsTest {
    private static final ExecutionId UNIT = new ExecutionId("shop", "surefire-default-test");
    private static final ChangeContext CONTEXT = new ChangeContext("forcing", "all");
    private static final Footprint OF_MAIN = footprint("main");

    private LocalFootprints local = new LocalFootprints(DatedFootprints.empty(UNIT));
    private long time = 1;

    private static Footprint footprint(String name) {
        return new Footprint(List.of(), name);
    }

    private void pass(String commit, String uncommitted, String footprint) {
        local = local.after(
                new LocalFootprints.Run(
                        new CheckoutState(commit, "", uncommitted),
                        new FootprintSet(UNIT, Map.of("A", footprint(footprint))),
                        name -> CONTEXT,
                        Map.of("A", true)),
                time++);
    }

    private LocalFootprints.Choice choice(String holding, ChangeContext now) {
        return local.choose(new FootprintSet(UNIT, Map.of("A", OF_MAIN)), name -> now, footprint(holding)::equals);
    }

    private boolean has(String footprint) {
        return choice(footprint, CONTEXT).runs().passed().contains("A");
    }

    @Test
    void manyEditsOnOneBranchKeepTheFootprintOfAnother() {
        pass("other", "", "of the other branch");
        IntStream.range(0, 100).forEach(edit -> pass("this", "edit " + edit, "edit " + edit));

        assertThat(Stream.of("of the other branch", "edit 98", "edit 99").map(this::has))
                .containsExactly(true, false, true);
    }

    @Test
    void aClassKeepsItsNewestTwentyFootprints() {
        IntStream.range(0, 21).forEach(commit -> pass("c" + commit, "", "f" + commit));

        assertThat(Stream.of("f0", "f1", "f20").map(this::has)).containsExactly(false, true, true);
    }

    @Test
    void aPassCountsOnlyUnderTheSameForcingChanges() {
        pass("c", "", "own");

        assertThat(choice("own", CONTEXT).runs().passedWithAllChanges()).containsExactly("A");
        assertThat(choice("own", new ChangeContext("forcing", "more")).runs())
                .isEqualTo(new LocalRuns(true, Set.of(), Set.of("A"), Set.of()));
        LocalFootprints.Choice forced = choice("own", new ChangeContext("other", "more"));
        assertThat(forced.runs().passed()).isEmpty();
        assertThat(forced.footprints().byClass()).containsEntry("A", OF_MAIN);
        assertThat(choice("main", CONTEXT).footprints().byClass()).containsEntry("A", OF_MAIN);
    }
}
