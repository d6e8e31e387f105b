package dev.scope.internal.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.footprint.bytecode.ClassPathCache;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.selection.FootprintStatus;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FootprintCheckerTest {
    private static final ExecutionId ID = new ExecutionId("shop", "test");

    @TempDir
    Path folder;

    private CurrentInputs withJdk(String jdk) throws IOException {
        return new CurrentInputs(
                new ClassPathCache().open(List.of(folder), List.of(), List.of(), true),
                new ExecutionConfiguration(Map.of("the JDK", jdk), Map.of(), List.of(), Map.of(), Map.of(), Set.of()),
                new FileLocations(folder, folder.resolve("home"), folder.resolve("tmp"), Set.of()),
                new VolatileFiles(Policy.DEFAULT.footprints(), folder, () -> Optional.empty(), List.of()));
    }

    private Footprint recordedOn(String jdk, String open) throws IOException {
        return new Footprint(List.of(withJdk(jdk).fact(new Subject(Subject.Kind.SETTING, "the JDK"))), open);
    }

    @Test
    void aClassIsOutdatedIfItsFootprintIsMissingOrChangedButNotIfItIsOnlyOpen() throws IOException {
        FootprintSet stored = new FootprintSet(
                ID,
                Map.of(
                        "Unchanged", recordedOn("21", ""),
                        "Open", recordedOn("21", "started a process"),
                        "Changed", recordedOn("17", ""),
                        "Unasked", recordedOn("17", "")));
        CurrentInputs now = withJdk("21");

        assertThat(new FootprintChecker(() -> stored, () -> now)
                        .outdatedAmong(List.of("Unchanged", "Open", "Changed", "Missing")))
                .containsExactlyInAnyOrder("Changed", "Missing");
    }

    @Test
    void theCurrentInputsAreNotReadForClassesWithoutFootprints() {
        FootprintChecker checker = new FootprintChecker(() -> FootprintSet.empty(ID), () -> {
            throw new AssertionError("The inputs were read.");
        });

        assertThat(checker.outdatedAmong(List.of("A"))).containsExactly("A");
    }

    @Test
    void aFootprintOfTheFirstVersionCanMakeItsClassRunButNeverSkipsIt() throws IOException {
        FootprintSet stored = new FootprintSet(
                ID,
                Map.of(
                        "Unchanged", new Footprint(recordedOn("21", "").facts(), "", 1),
                        "Changed", new Footprint(recordedOn("17", "").facts(), "", 1)));
        CurrentInputs now = withJdk("21");
        FootprintChecker checker = new FootprintChecker(() -> stored, () -> now);

        assertThat(checker.statusOf("Unchanged")).isEmpty();
        assertThat(checker.statusOf("Changed").map(FootprintStatus::text))
                .contains("depends on the JDK, which changed");
        assertThat(checker.outdatedAmong(List.of("Unchanged", "Changed"))).hasSize(2);
        assertThat(new FootprintEstimator(Stream.of(stored)).isEmpty()).isTrue();
    }
}
