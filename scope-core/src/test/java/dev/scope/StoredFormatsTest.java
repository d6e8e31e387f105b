package dev.scope;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import dev.scope.internal.execution.timing.TimingsJson;
import dev.scope.internal.feature.ci.JobOutputs;
import dev.scope.internal.feature.replay.ForcingKind;
import dev.scope.internal.feature.replay.Replay;
import dev.scope.internal.feature.replay.ReplayJson;
import dev.scope.internal.feature.replay.ReplayedCommit;
import dev.scope.internal.feature.replay.RunExtent;
import dev.scope.internal.footprint.FootprintSet;
import dev.scope.internal.footprint.FootprintStore;
import dev.scope.internal.footprint.FootprintUpdate;
import dev.scope.internal.project.policy.Policy;
import dev.scope.internal.project.policy.PolicyReader;
import dev.scope.internal.project.reactor.ExecutionId;
import dev.scope.internal.report.json.DecisionJson;
import dev.scope.internal.report.json.DecisionJsonReader;
import dev.scope.internal.report.json.EvidenceJson;
import dev.scope.internal.report.model.Evidence;
import dev.scope.internal.selection.JobVerdict;
import dev.scope.internal.support.json.StoredJson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Compares today's writers with the files in {@code api/0.1.0}, which the writers of release 0.1.0 made. Those files
 * have every field and every code of that release, and must never be edited.
 */
class StoredFormatsTest {
    private static final String POLICY =
            "<scope><group name='db'><test>**/DbTest.java</test><input>sql/</input></group><job name='windows'/></scope>";

    @TempDir
    Path folder;

    private static Path released(String name) {
        return Path.of("src/test/resources/api/0.1.0", name + ".json");
    }

    /** Lists each value with its path. The wording of a remedy may change, so only its place is listed. */
    private static Stream<String> values(String path, JsonElement json) {
        if (json.isJsonObject()) {
            return json.getAsJsonObject().entrySet().stream()
                    .flatMap(field -> values(path + "." + field.getKey(), field.getValue()));
        } else if (json.isJsonArray() && !json.getAsJsonArray().isEmpty()) {
            return IntStream.range(0, json.getAsJsonArray().size())
                    .boxed()
                    .flatMap(i ->
                            values(path + "[" + i + "]", json.getAsJsonArray().get(i)));
        }
        return Stream.of(path.endsWith(".remedy") ? path : path + " = " + json);
    }

    private static List<String> lost(String name, String written) throws IOException {
        Set<String> today = values(name, JsonParser.parseString(written)).collect(Collectors.toSet());
        return values(name, JsonParser.parseString(Files.readString(released(name))))
                .filter(value -> !today.contains(value))
                .toList();
    }

    @Test
    void aDecisionKeepsEveryFieldAndCode() throws Exception {
        assertThat(lost("decision", DecisionJson.of(DecisionJsonReader.read(released("decision")))))
                .isEmpty();
    }

    @Test
    void evidenceKeepsEveryFieldAndCode() throws Exception {
        Evidence evidence = StoredJson.read(released("evidence"), EvidenceJson.FORMAT_VERSION, EvidenceJson::read);

        assertThat(lost("evidence", EvidenceJson.of(evidence).toString())).isEmpty();
    }

    @Test
    void timingsKeepEveryField() throws Exception {
        assertThat(lost("timings", TimingsJson.of(TimingsJson.read(released("timings")))))
                .isEmpty();
    }

    @Test
    void footprintsKeepTheirFileNameAndEveryFieldAndKindOfFact() throws Exception {
        String name = "shop.surefire-default-test.json.gz";
        try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(folder.resolve(name)))) {
            Files.copy(released("footprints"), out);
        }
        List<String> warnings = new ArrayList<>();
        FootprintSet read =
                new FootprintStore(folder, warnings::add).read(new ExecutionId("shop", "surefire-default-test"));
        new FootprintStore(folder.resolve("copy"), warnings::add).update(new FootprintUpdate(read, kept -> true));

        assertThat(warnings).isEmpty();
        try (InputStream in =
                new GZIPInputStream(Files.newInputStream(folder.resolve("copy").resolve(name)))) {
            assertThat(lost("footprints", new String(in.readAllBytes(), UTF_8)))
                    .containsExactly("footprints.formatVersion = 1");
        }
    }

    @Test
    void jobsKeepEveryField() throws IOException {
        JobOutputs outputs = new JobOutputs(List.of(new JobVerdict("windows", true, "why")), 2);

        assertThat(lost("jobs", outputs.json("reason", 1200))).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"replay, true", "replay-untimed, false"})
    void aReplayKeepsEveryFieldAndCode(String name, boolean timed) throws Exception {
        Policy policy = PolicyReader.parse("scope.xml", POLICY.getBytes(UTF_8));
        List<ReplayedCommit> commits = Stream.of(RunExtent.BASELINE_ONLY, RunExtent.SOME_GROUPS, RunExtent.FULL)
                .map(extent -> new ReplayedCommit(
                        "c0ffee",
                        "Change",
                        1,
                        extent,
                        10,
                        0,
                        Set.of("db"),
                        Set.of("windows"),
                        Map.of("Makefile", ForcingKind.UNKNOWN),
                        5,
                        "Makefile"))
                .toList();
        Replay replay = new Replay(policy, timed, timed, 100, 0, commits);

        assertThat(lost(name, ReplayJson.of(replay, Optional.of(replay).filter(Replay::timed), false)))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "started"    | "began"                 | evidence.started = 1
            "unfinished" | "open"                  | evidence.findings[2].result = "unfinished"
            "ended": 2   | "ended": "2"            | evidence.ended = 2
            "ended": 2   | "ended": 2, "added": 3  |
            """)
    void aRemovalOrAChangeIsCaughtAndAnAdditionPasses(String old, String replacement, String lost) throws IOException {
        String evidence = Files.readString(released("evidence"));

        assertThat(evidence).contains(old);
        assertThat(lost("evidence", evidence.replace(old, replacement)))
                .isEqualTo(Stream.ofNullable(lost).toList());
    }
}
