package dev.scope.internal.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.ChangeContext;
import dev.scope.internal.selection.LocalRuns;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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

    @Test
    void theStoredSampleOpensWhole(@TempDir Path folder) throws IOException {
        try (OutputStream out =
                new GZIPOutputStream(Files.newOutputStream(folder.resolve("shop.surefire-default-test.json.gz")))) {
            getClass().getResourceAsStream("/formats/local-footprints-2.json").transferTo(out);
        }

        LocalFootprints.Choice choice = LocalFootprints.read(new FootprintStore(folder, Assertions::fail), UNIT)
                .choose(FootprintSet.empty(UNIT), name -> CONTEXT, any -> true);

        assertThat(choice.runs()).isEqualTo(new LocalRuns(true, Set.of("B"), Set.of("A"), Set.of("A")));
        assertThat(choice.footprints().byClass().get("A").facts())
                .extracting(fact -> fact.subject().name())
                .containsExactly("shop/Cart.total()I");
    }
}
