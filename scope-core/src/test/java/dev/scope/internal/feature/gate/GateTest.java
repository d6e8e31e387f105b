package dev.scope.internal.feature.gate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.feature.gate.RequirementStatus.State;
import dev.scope.internal.project.path.Globs;
import dev.scope.internal.project.policy.Check;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.report.json.EvidenceJson;
import dev.scope.internal.report.model.Evidence;
import dev.scope.internal.report.model.Finding.Result;
import dev.scope.internal.support.files.OutputFolder;
import dev.scope.internal.support.json.StoredJson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GateTest {
    private static final CheckoutState HERE = new CheckoutState("c".repeat(40), "1".repeat(40), "");
    private static final String BASE = "b".repeat(40);
    private static final Map<String, String> JDK = Map.of("JDK", "17");
    private static final Requirement TESTS =
            Requirement.ofTests(new ExecutionId("shop", "surefire-default-test"), HERE);

    @TempDir
    Path root;

    private static Evidence run(long started, long ended, String base, Result result) {
        return new Evidence("mvn verify", HERE, base, JDK, started, ended, List.of(TESTS.found(result)));
    }

    private static State stateOf(String base, Evidence... all) {
        return stateOf(new Gate.Conditions(HERE, base, JDK), new EvidenceStore.Content(List.of(all), 0, List.of()));
    }

    private static State stateOf(Gate.Conditions now, EvidenceStore.Content stored) {
        return new Gate(now, stored, tree -> List.of()).statusOf(TESTS).state();
    }

    @Test
    void aFullRunServesAnyBaseAndASelectedOneOnlyItsOwn() {
        assertThat(stateOf(BASE, run(1, 2, "", Result.PASSED))).isEqualTo(State.VALID);
        assertThat(stateOf(BASE, run(1, 2, BASE, Result.PASSED))).isEqualTo(State.VALID);
        assertThat(stateOf("", run(1, 2, BASE, Result.PASSED))).isEqualTo(State.STALE);
        assertThat(stateOf("d".repeat(40), run(1, 2, BASE, Result.PASSED))).isEqualTo(State.STALE);
    }

    @Test
    void aSelectedPassCannotClearTheFailureOfAFullRun() {
        assertThat(stateOf(BASE, run(1, 2, "", Result.FAILED), run(3, 4, BASE, Result.PASSED)))
                .isEqualTo(State.FAILED);
    }

    @Test
    void theGateOpensOnlyForAPassThatStartedAfterEveryFailedOrUnfinishedRunEnded() {
        Random random = new Random(6);
        for (int i = 0; i < 2_000; i++) {
            List<Evidence> runs = Stream.generate(() -> {
                        int start = 1 + random.nextInt(20);
                        return run(start, start + 1 + random.nextInt(5), "", Result.values()[random.nextInt(4)]);
                    })
                    .limit(random.nextInt(5))
                    .toList();
            long lastFailureEnds = runs.stream()
                    .filter(run -> Set.of(Result.FAILED, Result.UNFINISHED)
                            .contains(run.findings().get(0).result()))
                    .mapToLong(Evidence::ended)
                    .max()
                    .orElse(0);
            boolean proven = runs.stream()
                    .anyMatch(
                            run -> run.findings().get(0).result() == Result.PASSED && run.started() >= lastFailureEnds);

            assertThat(stateOf("", runs.toArray(Evidence[]::new)) == State.VALID)
                    .as("%s", runs)
                    .isEqualTo(proven);
        }
    }

    @Test
    void shardsPassOnlyIfAllDidInOneEnvironment() {
        Evidence passed = run(1, 2, "", Result.PASSED);
        Evidence elsewhere = new Evidence("mvn verify", HERE, "", Map.of("JDK", "25"), 1, 2, passed.findings());

        assertThat(stateOf("", passed.withPassesAsPartial())).isEqualTo(State.MISSING);
        assertThat(stateOf("", Evidence.merge(List.of(passed, passed), true))).isEqualTo(State.VALID);
        assertThat(stateOf("", Evidence.merge(List.of(passed, passed), false))).isEqualTo(State.MISSING);
        assertThat(stateOf("", Evidence.merge(List.of(passed, elsewhere), true)))
                .isEqualTo(State.MISSING);
        assertThat(stateOf("", Evidence.merge(List.of(passed, run(1, 2, "", Result.FAILED)), true)))
                .isEqualTo(State.FAILED);
    }

    @Test
    void rewordingACommitInvalidatesOnlyAPerCommitCheck() throws IOException {
        CheckoutState reworded = new CheckoutState("e".repeat(40), HERE.tree(), "");
        for (boolean perCommit : List.of(true, false)) {
            Check check = new Check("lint", "", "lint.sh", perCommit, Globs.NONE);

            assertThat(Requirement.of(check, HERE, paths -> "").equals(Requirement.of(check, reworded, paths -> "")))
                    .isEqualTo(!perCommit);
        }
    }

    @Test
    void aFileThatIsCutShortAnywhereMakesEarlierPassesStale() throws IOException {
        OutputFolder folder = new OutputFolder(root);
        new EvidenceStore(folder).save(run(1, 2, "", Result.PASSED));
        String failure =
                StoredJson.text(EvidenceJson.of(run(3, 4, "", Result.FAILED))).strip();

        for (int length = 0; length < failure.length(); length++) {
            Files.writeString(root.resolve("evidence/3-failure.json"), failure.substring(0, length));
            EvidenceStore.Content stored = new EvidenceStore(folder).read();

            assertThat(stateOf(new Gate.Conditions(HERE, "", JDK), stored)).isEqualTo(State.STALE);
            assertThat(stored.warnings()).hasSize(1);
        }
    }

    @Test
    void aFailureIsDeletedOnlyTogetherWithThePassesThatOverlappedIt() throws IOException {
        OutputFolder folder = new OutputFolder(root);
        Gate.Conditions now = new Gate.Conditions(HERE, "", JDK);
        new EvidenceStore(folder).save(run(1_000, 1_010, "", Result.FAILED));
        new EvidenceStore(folder).save(run(1_005, 1_020, "", Result.PASSED));
        for (int i = 1; i < EvidenceStore.MOST_FILES; i++) {
            new EvidenceStore(folder).save(run(2_000 + i, 2_000 + i, "", Result.PARTIAL));
        }
        assertThat(stateOf(now, new EvidenceStore(folder).read())).isEqualTo(State.FAILED);

        new EvidenceStore(folder).save(run(3_000, 3_000, "", Result.PARTIAL));

        assertThat(stateOf(now, new EvidenceStore(folder).read())).isEqualTo(State.MISSING);
        assertThat(new EvidenceStore(folder).read().all()).hasSize(EvidenceStore.MOST_FILES);
    }

    @Test
    void theFirstFormatOpensWhole() throws IOException {
        Files.copy(
                getClass().getResourceAsStream("/formats/evidence-1.json"),
                Files.createDirectories(root.resolve("evidence")).resolve("1-sample.json"));

        assertThat(new EvidenceStore(new OutputFolder(root)).read().all())
                .containsExactly(run(1, 2, BASE, Result.PASSED));
    }
}
