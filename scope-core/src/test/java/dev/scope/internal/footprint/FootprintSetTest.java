package dev.scope.internal.footprint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.project.reactor.ExecutionId;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FootprintSetTest {
    @Test
    void onlyTheOpenFootprintsOfTheGivenClassesAreListedInTheGivenOrder() {
        FootprintSet footprints = new FootprintSet(
                new ExecutionId("shop", "test"),
                Map.of(
                        "Closed", new Footprint(List.of(), ""),
                        "Native", new Footprint(List.of(), "loaded native code"),
                        "Script", new Footprint(List.of(), "started a process"),
                        "Unasked", new Footprint(List.of(), "started a process")));

        assertThat(footprints.openAmong(List.of("Script", "Closed", "Unrecorded", "Native")))
                .containsExactly("Script started a process", "Native loaded native code");
    }
}
