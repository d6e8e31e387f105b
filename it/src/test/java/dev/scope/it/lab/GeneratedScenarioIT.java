package dev.scope.it.lab;

import static dev.scope.it.lab.ScenarioGenerator.TEST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.execution.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Looks for wrong skips among generated scenarios. Only a scenario whose edit really fails its test counts. */
class GeneratedScenarioIT {
    private static final int FAILING = Integer.getInteger("it.scenarios", 100);
    private static final long SEED = Long.getLong("it.seed", 1);
    private static final int PACKAGED_ONE_IN = 80;
    private static final int MOST_AT_ONCE = 300;

    @ParameterizedTest(name = "after another class: {0}")
    @ValueSource(booleans = {false, true})
    void noClassThatAnEditBreaksIsSkipped(boolean shared, @TempDir Path scratch) throws IOException {
        ScenarioGenerator generator = new ScenarioGenerator(shared ? -SEED : SEED, PACKAGED_ONE_IN, shared);
        List<Observation> failing = new ArrayList<>();
        int generated = 0;
        while (failing.size() < FAILING) {
            int count = Math.min(MOST_AT_ONCE, (FAILING - failing.size()) * 3 / 2 + 5);
            List<Observation> seen = Laboratory.observe(
                    Files.createTempDirectory(scratch, "round"),
                    Stream.generate(generator::next).limit(count).toList());
            generated += count;
            assertThat(describe(seen.stream()
                            .filter(one -> one.beforeEdit().get(TEST).outcome() != Outcome.PASSED)))
                    .as("failed before the edit")
                    .isEmpty();
            seen.stream()
                    .filter(one -> one.afterEdit().get(TEST).outcome() == Outcome.FAILED)
                    .forEach(failing::add);
            assertThat(failing).as("the edits fail tests").isNotEmpty();
        }
        List<String> missed = describe(
                failing.stream().filter(one -> !one.verdicts().get(TEST).runs()));
        // A footprint that never holds would select its class for any edit, and so prove nothing.
        List<String> neverHeld = describe(failing.stream()
                .filter(one -> one.withoutEdit()
                        .get(TEST)
                        .filter(status -> status.isUnchanged() && status.open().isEmpty())
                        .isEmpty()));
        System.out.printf(
                "Seed %d, %s: %d scenarios, %d failed a test, %d missed, %d never held%n",
                SEED,
                shared ? "after another class" : "alone",
                generated,
                failing.size(),
                missed.size(),
                neverHeld.size());

        assertThat(String.join("\n", missed)).as("wrongly skipped").isEmpty();
        assertThat(neverHeld.size())
                .as("never held:%n%s", String.join("\n", neverHeld))
                .isLessThanOrEqualTo(failing.size() / 50);
    }

    private static List<String> describe(Stream<Observation> observations) {
        return observations
                .map(one ->
                        one.experiment() + " -> " + one.beforeEdit().get(TEST).detail()
                                + one.withoutEdit().get(TEST) + one.output())
                .toList();
    }
}
