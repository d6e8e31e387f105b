package dev.scope.internal.footprint;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.project.reactor.ExecutionId;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FootprintMergeTest {
    private static final ExecutionId UNIT = new ExecutionId("shop", "surefire-default-test");
    private static final String FILE = "shop.surefire-default-test.json.gz";

    @TempDir
    private Path folder;

    private FootprintStore store(String name) {
        return new FootprintStore(folder.resolve(name).resolve(FootprintStore.FOLDER), warning -> {});
    }

    /** The footprint's only fact names the store that recorded it. */
    private void record(String name, long time, String passed, Set<String> failed) throws IOException {
        Footprint footprint = new Footprint(List.of(new Fact(new Subject(Subject.Kind.FILE, name), "1", "")), "");
        FootprintUpdate update = new FootprintUpdate(
                new FootprintSet(UNIT, Map.of(passed, footprint)), one -> !failed.contains(one), failed);
        store(name).write(store(name).readDated(UNIT).after(update, time));
    }

    private Map<String, String> joined(String target, String source) throws IOException {
        FootprintMerge.into(folder.resolve(target), folder.resolve(source), FILE);
        return store(target).read(UNIT).byClass().entrySet().stream()
                .collect(toMap(
                        Map.Entry::getKey,
                        one -> one.getValue().facts().get(0).subject().name()));
    }

    @ParameterizedTest
    @CsvSource({"one, other", "other, one"})
    void forEachClassTheLaterRecordingOrFailureCounts(String target, String source) throws IOException {
        record("one", 1, "Renewed", Set.of("Mended"));
        record("one", 2, "Broken", Set.of());
        record("other", 3, "Renewed", Set.of("Broken"));
        record("other", 4, "Mended", Set.of());
        record("one", 5, "Own", Set.of());

        assertThat(joined(target, source)).isEqualTo(Map.of("Renewed", "other", "Mended", "other", "Own", "one"));
    }

    @Test
    void aClockThatWasAheadDoesNotOutlastTheNextRecording() throws IOException {
        record("ahead", 1_000, "A", Set.of());
        joined("right", "ahead");
        record("right", 1, "A", Set.of());

        assertThat(joined("ahead", "right")).isEqualTo(Map.of("A", "right"));
        assertThat(store("ahead").folder().resolve(FILE))
                .hasSameBinaryContentAs(store("right").folder().resolve(FILE));
    }

    @Test
    void aFailureOutdatesTheFootprintThatOnlyAnotherStoreHas() throws IOException {
        record("one", 1, "Own", Set.of());
        record("other", 2, "Broken", Set.of());

        store("one")
                .update(new FootprintUpdate(
                        FootprintSet.empty(UNIT), name -> !name.equals("Broken"), Set.of("Broken")));

        assertThat(joined("one", "other")).isEqualTo(Map.of("Own", "one"));
    }
}
