package dev.scope.internal.footprint.module;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.project.reactor.Reactor;
import dev.scope.internal.project.reactor.ReactorModule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceholdersTest {
    @ParameterizedTest
    @ValueSource(ints = {0, (1 << 20) - 5, 5 << 20})
    void aPropertyIsFoundAnywhereInALargeResource(int position, @TempDir Path root) throws IOException {
        String path = "src/main/resources/data.sql";
        Files.createDirectories(root.resolve(path).getParent());
        Files.writeString(root.resolve(path), " ".repeat(position) + "${db.version} @stage@");
        Reactor reactor = new Reactor("", List.of(ReactorModule.standard("shop", "", List.of())), Set.of());

        assertThat(Placeholders.byModule(reactor, root, List.of(path)))
                .isEqualTo(Map.of("shop", Set.of("db.version", "stage")));
    }
}
