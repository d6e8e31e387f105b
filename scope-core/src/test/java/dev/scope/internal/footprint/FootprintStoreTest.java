package dev.scope.internal.footprint;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.footprint.Subject.Kind;
import dev.scope.internal.footprint.recording.Sharing;
import dev.scope.internal.project.reactor.ExecutionId;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FootprintStoreTest {
    private static final Footprint SAMPLE = new Footprint(
            List.of(
                    new Fact(new Subject(Kind.SET_UP, ""), "0123456789abcdef", ""),
                    new Fact(new Subject(Kind.METHOD, "shop/Cart.total()I"), "1111111111111111", "2222222222222222"),
                    new Fact(new Subject(Kind.FILE, "data/a b.txt"), "absent", "")),
            "started a process",
            1);

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    private FootprintStore store() {
        return new FootprintStore(folder, warnings::add);
    }

    private void save(String json) throws IOException {
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve("shop.test.json.gz")))) {
            out.write(json.getBytes(UTF_8));
        }
    }

    private String sample() throws IOException {
        return new String(
                getClass().getResourceAsStream("/formats/footprints-1.json").readAllBytes(), UTF_8);
    }

    @Test
    void theFirstFormatOpensWhole() throws IOException {
        save(sample());

        assertThat(store().read(new ExecutionId("shop", "test")).byClass()).isEqualTo(Map.of("shop.CartTest", SAMPLE));
    }

    @Test
    void theSecondFormatOpensWholeAndIsWhatRenewingOneClassOfTheFirstWrites() throws IOException {
        ExecutionId id = new ExecutionId("shop", "test");
        Footprint renewed = new Footprint(
                List.of(new Fact(new Subject(Kind.RESOURCE, "rates.csv"), "3333333333333333+4444444444444444", "")),
                Map.of(
                        new Sharing("a Spring context", "CartTest"),
                        List.of(new Fact(
                                new Subject(Kind.FIELDS, "shop/Rate"),
                                "5555555555555555",
                                "6666666666666666",
                                "88aathe field value"))),
                Set.of(new Fact(new Subject(Kind.LIBRARY_VERSION, "org:pool"), "7777777777777777", "", "1.2")),
                "",
                2);
        save(sample());
        store().update(new FootprintUpdate(new FootprintSet(id, Map.of("shop.RateTest", renewed)), name -> true));
        FootprintSet migrated = store().read(id);

        save(new String(
                getClass().getResourceAsStream("/formats/footprints-2.json").readAllBytes(), UTF_8));

        assertThat(store().read(id))
                .isEqualTo(migrated)
                .isEqualTo(new FootprintSet(id, Map.of("shop.CartTest", SAMPLE, "shop.RateTest", renewed)));
    }

    @Test
    void footprintsFromManyRecordingsReadBackAsTheyWere() {
        Random random = new Random(7);
        Map<String, Footprint> expected = new HashMap<>();
        for (int recording = 0; recording < 30; recording++) {
            String dropped = "Test" + random.nextInt(10);
            double density = random.nextDouble();
            List<Fact> facts = IntStream.range(1_000, 1_500)
                    .filter(number -> number == 1_250 || random.nextDouble() < density * density)
                    .mapToObj(number ->
                            new Fact(new Subject(Kind.FILE, "é \n" + number), String.valueOf(random.nextInt(2)), ""))
                    .toList();
            Map<String, Footprint> newer = Map.of("Test" + random.nextInt(10), new Footprint(facts, ""));
            expected.remove(dropped);
            expected.putAll(newer);

            store().update(new FootprintUpdate(
                    new FootprintSet(new ExecutionId("org:shop", "test"), newer), name -> !name.equals(dropped)));

            assertThat(store().read(new ExecutionId("org:shop", "test")).byClass())
                    .isEqualTo(expected);
        }
        assertThat(store().read(new ExecutionId("org_shop", "test")).byClass()).isEmpty();
    }

    @Test
    void aFileThatIsCutShortAnywhereHoldsNothing() throws IOException {
        save(sample());
        byte[] whole = Files.readAllBytes(folder.resolve("shop.test.json.gz"));

        for (int length = 0; length < whole.length; length++) {
            Files.write(folder.resolve("shop.test.json.gz"), Arrays.copyOf(whole, length));

            assertThat(store().read(new ExecutionId("shop", "test")).byClass()).isEmpty();
        }
        assertThat(warnings).hasSize(whole.length).allMatch(warning -> warning.contains("is damaged"));
    }

    @Test
    void aNewerFormatAnUnknownFactAndAFootprintOfNothingHoldNothing() throws IOException {
        for (String json : List.of(
                sample().replace("\"formatVersion\": 1", "\"formatVersion\": 3"),
                sample().replace("\"file ", "\"socket "),
                sample().replace("AAM=", ""),
                sample().replace("AAM=", "AAA="),
                sample().replace("AAM=", "AAQ="),
                " ".repeat(65 << 20))) {
            save(json);

            assertThat(store().read(new ExecutionId("shop", "test")).byClass()).isEmpty();
        }
        assertThat(warnings).hasSize(6).first().asString().contains("newer version");
    }

    private static FootprintSet sampleIn(String module) {
        return new FootprintSet(new ExecutionId(module, "test"), Map.of("shop.CartTest", SAMPLE));
    }

    @Test
    void allExecutionsAreReadInOrderAndOtherFilesAreIgnored() throws IOException {
        Files.writeString(folder.resolve("README.md"), "Not a footprint");

        assertThat(store().update(new FootprintUpdate(sampleIn("web"), name -> true)))
                .isTrue();
        assertThat(store().update(new FootprintUpdate(sampleIn("core"), name -> true)))
                .isTrue();

        assertThat(store().all()).containsExactly(sampleIn("core"), sampleIn("web"));
        assertThat(warnings).isEmpty();
    }

    @Test
    void aFolderThatCannotBeWrittenFailsOnlyAnUpdateThatChangesSomething() throws IOException {
        FootprintStore blocked = new FootprintStore(Files.createFile(folder.resolve("a file")), warnings::add);
        FootprintSet nothing = FootprintSet.empty(new ExecutionId("web", "test"));

        assertThat(blocked.update(new FootprintUpdate(nothing, name -> true))).isTrue();
        assertThat(blocked.update(new FootprintUpdate(sampleIn("web"), name -> true)))
                .isFalse();
        assertThat(warnings).singleElement().asString().contains("could not be written");
    }
}
