package dev.scope.internal.footprint.module;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.footprint.FileLocations;
import dev.scope.internal.footprint.OutsideInputs;
import dev.scope.internal.footprint.Subject;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.project.reactor.Link;
import dev.scope.internal.selection.FootprintLookup;
import dev.scope.internal.selection.FootprintStatus;
import dev.scope.internal.selection.plan.RecordStatus;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ModuleRecordTest {
    private static final Path SAMPLE = Path.of("src/test/resources/formats/modules-1.json");
    private static final ExecutionId TESTS = new ExecutionId("shop", "surefire-default-test");
    private static final Libraries LIBRARIES =
            new Libraries("l", "m", true, List.of(new Link("base", Link.Kind.TEST_JAR)));

    @TempDir
    private Path root;

    private final Map<String, String> variables = new HashMap<>(Map.of("DB", "h2"));
    private final Map<String, String> parts = new HashMap<>(Map.of("the JDK", "17"));
    private final Map<String, String> versions = new HashMap<>(Map.of("db.version", "1", "other.version", "1"));
    private final Set<ExecutionId> laterTests = new HashSet<>();
    private ModuleRecord record;

    @BeforeEach
    void recordTheModule() throws IOException {
        Map<Subject, String> inputs = new HashMap<>(inputs().ofFile(Files.writeString(root.resolve("rates.csv"), "1")));
        inputs.putAll(inputs().ofVariable("DB"));
        record = new ModuleRecord(
                "package",
                new SetUp(parts, versions).partsFor(Set.of("db.version")),
                Set.of("db.version"),
                inputs().ofVariable("STAGE"),
                LIBRARIES,
                Map.of("classes", "c", "jar ", "j"),
                List.of(new TestsRecord(
                        TESTS,
                        List.of("ATest", "BTest"),
                        Optional.empty(),
                        Map.of("ATest", ""),
                        inputs,
                        Set.of("base"))),
                "f");
    }

    private OutsideInputs inputs() {
        return new OutsideInputs(
                new FileLocations(root, root.resolve("home"), root.resolve("temp"), Set.of()), variables);
    }

    private RecordStatus status(String phase, Libraries libraries, String footprints) {
        return record.status(new ModuleRecord.Current(
                phase, laterTests, new SetUp(parts, versions), () -> libraries, footprints, inputs()));
    }

    private RecordStatus status() {
        return status("test", LIBRARIES, "f");
    }

    @Test
    void aRecordHoldsForAnEarlierPhaseAndAVersionThatNoFileNames() {
        versions.put("other.version", "2");
        variables.put("UNREAD", "1");

        FootprintLookup footprints =
                ((RecordStatus.Holds) status()).tests().get(0).footprints();

        assertThat(footprints.statusOf("ATest")).get().matches(FootprintStatus::isUnchanged);
        assertThat(footprints.statusOf("BTest")).isEmpty();
    }

    @Test
    void testsThatTheBuildDoesNotReachCountForNothing() {
        variables.put("DB", "pg");
        laterTests.add(TESTS);

        assertThat(status()).isEqualTo(new RecordStatus.Holds(List.of()));
    }

    @Test
    void eachPartOfTheSetUpIsNamed() {
        assertThat(status("test", new Libraries("other", "m", true, List.of()), "f"))
                .isEqualTo(new RecordStatus.SetUpChanged("its libraries"));
        variables.put("STAGE", "live");
        assertThat(status()).isEqualTo(new RecordStatus.SetUpChanged("the variable STAGE"));
        versions.put("db.version", "2");
        parts.put("the JDK", "21");
        assertThat(status()).isEqualTo(new RecordStatus.SetUpChanged("the JDK, the property db.version"));
    }

    @Test
    void aRecordVerifiesNoFootprintWhoseInputChanged() throws IOException {
        assertThat(status("verify", LIBRARIES, "f")).isInstanceOf(RecordStatus.SetUpChanged.class);
        assertThat(status("test", LIBRARIES, "other")).isInstanceOf(RecordStatus.Unverified.class);
        variables.put("DB", "pg");
        assertThat(status())
                .isEqualTo(new RecordStatus.Unverified("has a test that used the variable DB, which changed"));
        Files.writeString(root.resolve("rates.csv"), "2");
        assertThat(status()).isEqualTo(new RecordStatus.Unverified("has a test that used rates.csv, which changed"));
    }

    @Test
    void theOutputIsComparedAsFarAsItWasBuilt() {
        assertThat(record.hasOutput(Map.of("classes", "c"))).isTrue();
        assertThat(record.hasOutput(Map.of("classes", "c", "jar ", "other"))).isFalse();
        assertThat(record.hasOutput(Map.of("classes", "c", "jar shaded", "s"))).isFalse();
    }

    @Test
    void shardsAddUpTheirFootprints() {
        TestsRecord other = new TestsRecord(
                TESTS, List.of("ATest", "BTest"), Optional.empty(), Map.of("BTest", ""), Map.of(), Set.of());
        List<ModuleRecords> shards = Stream.of(record, record.with(List.of(other), "old"))
                .map(part -> new ModuleRecords("c0ffee", Map.of(), Map.of("shop", part)))
                .toList();

        ModuleRecord joined = ModuleRecords.ofShards(shards, Set.of(), module -> "merged")
                .of("shop")
                .orElseThrow();

        assertThat(joined.footprints()).isEqualTo("merged");
        assertThat(joined.tests().get(0).openByClass()).containsOnlyKeys("ATest", "BTest");
        assertThat(joined.tests().get(0).inputs()).hasSize(2);
    }

    @Test
    void theFirstFormatIsWhatIsWrittenAndRead() throws Exception {
        ModuleRecords records = new ModuleRecords("c0ffee", Map.of("pom.xml", "0123"), Map.of("shop", record));
        Path file = root.resolve(ModuleRecordsJson.FILE);
        ModuleRecordsJson.write(file, records);

        assertThat(ModuleRecordsJson.read(file)).isEqualTo(records);
        assertThat(ModuleRecordsJson.read(SAMPLE)).isEqualTo(records);
    }

    @Test
    void aMergedRecordDropsAClassThatWasFlakyAndKeepsOneOpenThatAnyShardFoundOpen() {
        List<ModuleRecords> shards = Stream.of(Map.of("BTest", "starts a process"), Map.of("ATest", "", "BTest", ""))
                .map(open ->
                        new TestsRecord(TESTS, List.of("ATest", "BTest"), Optional.empty(), open, Map.of(), Set.of()))
                .map(tests -> new ModuleRecords("c0ffee", Map.of(), Map.of("shop", record.with(List.of(tests), "old"))))
                .toList();

        ModuleRecords joined = ModuleRecords.ofShards(shards, Set.of(TESTS.key("ATest")), module -> "merged");

        assertThat(joined.of("shop").orElseThrow().tests().get(0).openByClass())
                .isEqualTo(Map.of("BTest", "starts a process"));
    }
}
