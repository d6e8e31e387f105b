package dev.scope.internal.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.footprint.bytecode.ClassPathCache;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.reactor.ExecutionId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FootprintCheckerTest {
    private static final ExecutionId ID = new ExecutionId("shop", "test");

    @TempDir
    Path folder;

    private CurrentInputs withJdk(String jdk) throws IOException {
        return new CurrentInputs(
                new ClassPathCache().open(List.of(folder), List.of(), List.of(), true),
                new ExecutionConfiguration(Map.of("the JDK", jdk), Map.of(), Map.of(), Set.of()),
                new FileLocations(folder, folder.resolve("home"), folder.resolve("tmp"), Set.of()),
                Policy.DEFAULT.footprints());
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
}
