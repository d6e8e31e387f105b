package dev.scope.internal.footprint.coverage;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import dev.scope.CompiledClasses;
import dev.scope.internal.footprint.bytecode.ClassViews;
import dev.scope.internal.footprint.bytecode.ProjectClasses;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.support.json.StoredJson;
import dev.scope.internal.support.text.Ranges;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jacoco.core.internal.data.CRC64;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Carries probes across edits of a class. In it, the constructor has one probe, and sign has one for each of its
 * returns.
 */
class CoverageCarrierTest {
    private static final ExecutionId TESTS = new ExecutionId("shop", "surefire-default-test");
    private static final Path SAMPLE = Path.of("src/test/resources/formats/coverage-1.json");
    private static final String SIGN = "static int sign(int x) { if (x < 0) return -1; return 1; }";

    @TempDir
    private Path folder;

    private ProjectClasses cart(String members) throws IOException {
        return CompiledClasses.of(folder, "class Cart { " + members + " }");
    }

    private static long idOf(ProjectClasses classes) {
        return classes.parse("Cart", copies -> CRC64.classId(copies.get(0)));
    }

    private static RecordedProbes numbering(ProjectClasses classes) {
        return new RecordedProbes(classes, new ClassViews(classes).names());
    }

    private static Ranges hit(RecordedProbes probes, ProjectClasses classes, int count, int probe) {
        BitSet hit = new BitSet();
        hit.set(probe);
        BitSet numbers = new BitSet();
        probes.add(new ProbeHits("Cart", idOf(classes), count, hit), any -> true, numbers);
        return Ranges.of(numbers);
    }

    /** FillTest takes the first return. ReadTest takes the second, and relies on another class taking the first. */
    private CoverageSet recorded() throws IOException {
        ProjectClasses classes = cart(SIGN);
        RecordedProbes probes = numbering(classes);
        List<Ranges> first = List.of(hit(probes, classes, 3, 1));
        return probes.toSet(
                TESTS,
                Map.of(
                        "FillTest",
                        new ClassCoverage(1, first, List.of(), List.of()),
                        "ReadTest",
                        new ClassCoverage(2, List.of(hit(probes, classes, 3, 2)), List.of(), first)));
    }

    private static CoverageCarrier carrier(CoverageSet stored, ProjectClasses now) {
        return new CoverageCarrier(stored, (name, coverage) -> true, now, new ClassViews(now).names());
    }

    private static String probesOf(CoverageCarrier.Carried carried) {
        return carried.data().stream()
                .flatMap(data -> IntStream.range(0, data.count())
                        .mapToObj(i -> data.hit().get(i) ? "x" : "."))
                .collect(joining());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "SIGN                                                  | .x.",
                "int size(int x) { if (x > 1) return 2; return 3; } SIGN | ...x.",
                "SIGN void clear() {}                                  | .x..",
                "static int sign(int x) { if (x <= 0) return -1; return 1; } | ''"
            })
    void theProbesOfAnUnchangedMethodFollowIt(String members, String probes) throws IOException {
        ProjectClasses now = cart(members.replace("SIGN", SIGN));

        CoverageCarrier.Carried carried = carrier(recorded(), now).carry(List.of("FillTest"), List.of());

        assertThat(probesOf(carried)).isEqualTo(probes);
        assertThat(carried.data()).allMatch(data -> data.id() == idOf(now));
        assertThat(carried.gaps()).hasSize(probes.isEmpty() ? 1 : 0);
    }

    @Test
    void aLineThatIsWrappedAnewGetsTheProbesOnItsWay() throws IOException {
        String trim = "static int size(String text) { return text%s.trim()%<s.length(); }";
        ProjectClasses before = cart(trim.formatted(""));
        RecordedProbes probes = numbering(before);
        ClassCoverage coverage = new ClassCoverage(1, List.of(hit(probes, before, 2, 1)), List.of(), List.of());

        CoverageCarrier carrier =
                carrier(probes.toSet(TESTS, Map.of("SizeTest", coverage)), cart(trim.formatted("\n")));

        assertThat(probesOf(carrier.carry(List.of("SizeTest"), List.of()))).isEqualTo(".xxx");
    }

    @Test
    void aClassThatReadACacheIsCarriedOnlyWhileAnotherFillsIt() throws IOException {
        ProjectClasses now = cart(SIGN);
        CoverageCarrier carrier = carrier(recorded(), now);
        List<String> reader = List.of("ReadTest");
        ProbeHits filled = ProbeHits.of("Cart", idOf(now), new boolean[] {false, true, false});

        assertThat(probesOf(carrier.carry(List.of("FillTest", "ReadTest"), List.of())))
                .isEqualTo(".xx");
        assertThat(probesOf(carrier.carry(reader, List.of(filled)))).isEqualTo("..x");
        assertThat(probesOf(carrier.carry(reader, List.of()))).isEmpty();
        assertThat(carrier.expectedGaps(reader, List.of("FillTest"), Set.of())).isEmpty();
        assertThat(carrier.expectedGaps(reader, List.of("FillTest"), Set.of("FillTest")))
                .containsOnlyKeys("ReadTest");
    }

    @Test
    void anAgentThatCountsOtherwiseIsNoticed() throws IOException {
        ProjectClasses classes = cart(SIGN);
        RecordedProbes probes = numbering(classes);

        assertThat(hit(probes, classes, 4, 1).isEmpty()).isTrue();
        assertThat(probes.isMiscounted()).isTrue();
    }

    @Test
    void anUpdateKeepsTheOtherClassesInTheirOwnVersionOfTheFile() throws IOException {
        CoverageStore store = new CoverageStore(folder.resolve("coverage"), Assertions::fail);
        store.update(recorded(), name -> true);
        ProjectClasses now = cart("void clear() {} " + SIGN);
        RecordedProbes probes = numbering(now);
        ClassCoverage clearing = new ClassCoverage(3, List.of(hit(probes, now, 4, 1)), List.of(), List.of());

        store.update(probes.toSet(TESTS, Map.of("ClearTest", clearing)), name -> !name.equals("ReadTest"));

        CoverageCarrier.Carried carried =
                carrier(store.read(TESTS), now).carry(List.of("ClearTest", "FillTest", "ReadTest"), List.of());
        assertThat(probesOf(carried)).isEqualTo(".xx.");
        assertThat(carried.gaps()).isEqualTo(Map.of("ReadTest", "has no stored coverage"));
    }

    private CoverageSet readSample(String old, String replacement, List<String> warnings) throws IOException {
        String json = Files.readString(SAMPLE).replace(old, replacement);
        StoredJson.writeCompressed(
                folder.resolve("shop.surefire-default-test.json.gz"),
                JsonParser.parseString(json).getAsJsonObject());
        return new CoverageStore(folder, warnings::add).read(TESTS);
    }

    @Test
    void theFirstFormatIsRead() throws IOException {
        CoverageSet sample = readSample("", "", new ArrayList<>());

        assertThat(sample.byClass()).isEqualTo(recorded().byClass());
        assertThat(probesOf(carrier(sample, cart(SIGN)).carry(List.of("FillTest"), List.of())))
                .isEqualTo(".x.");
    }

    @ParameterizedTest
    @CsvSource({"4103, 4104, another version of JaCoCo", "AgE=, CQE=, malformed", "AgE=, %%, malformed"})
    void anUnusableFileCarriesNothing(String old, String replacement, String warning) throws IOException {
        List<String> warnings = new ArrayList<>();

        assertThat(readSample(old, replacement, warnings).byClass()).isEmpty();
        assertThat(warnings).singleElement().asString().contains(warning);
    }
}
