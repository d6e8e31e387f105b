package dev.scope.internal.report.model;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.scope.internal.change.CheckoutState;
import dev.scope.internal.execution.Outcome;
import dev.scope.internal.report.json.DecisionJson;
import dev.scope.internal.report.json.DecisionJsonReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShardMergeTest {
    private static final Path SAMPLE = Path.of("src/test/resources/formats/decision-1.json");

    @TempDir
    private Path folder;

    /** The sample is shard 1/2, which ran CartTest. With replacements in its text, it becomes another. */
    private BuildReport shard(String... replacements) throws Exception {
        String json = Files.readString(SAMPLE);
        for (int i = 0; i < replacements.length; i += 2) {
            assertThat(json).contains(replacements[i]);
            json = json.replace(replacements[i], replacements[i + 1]);
        }
        return DecisionJsonReader.read(Files.writeString(folder.resolve("shard.json"), json));
    }

    private BuildReport second(String... replacements) throws Exception {
        String[] asSecondShard = {
            "\"index\": 1", "\"index\": 2", "CartTest", "Swap", "PriceTest", "CartTest", "Swap", "PriceTest"
        };
        return shard(
                Stream.concat(Stream.of(asSecondShard), Stream.of(replacements)).toArray(String[]::new));
    }

    private static ShardMerge merge(BuildReport... shards) {
        Map<String, BuildReport> files = new TreeMap<>();
        Stream.of(shards).forEach(shard -> files.put("file" + files.size(), shard));
        return ShardMerge.of(files, Optional.empty());
    }

    @Test
    void theFirstFormatOpensAndLosesNothing() throws Exception {
        JsonObject written = JsonParser.parseString(DecisionJson.of(shard())).getAsJsonObject();
        assertThat(written.asMap())
                .containsAllEntriesOf(JsonParser.parseString(Files.readString(SAMPLE))
                        .getAsJsonObject()
                        .asMap());
    }

    @Test
    void allShardsMakeOneCompleteRun() throws Exception {
        ShardMerge merge = merge(second(), shard());
        assertThat(merge.problems()).isEmpty();
        assertThat(merge.report().with(Outcome.RECOVERED)).hasSize(2);
        assertThat(merge.report().partialBecause()).isEmpty();
        assertThat(merge.report().estimatedSaving()).isEqualTo(7_000);
        assertThat(merge.report().timings().byClass()).hasSize(2);
    }

    @Test
    void aMissingOrDoubledShardIsNamed() throws Exception {
        assertThat(merge(shard()).problems()).containsExactly("Shard 2/2 is missing.");
        assertThat(merge(shard(), second(), second()).problems())
                .containsExactly("Shard 2/2 occurs more than once: file1, file2.");
    }

    @ParameterizedTest
    @CsvSource({
        "'\"passed\": true', '\"passed\": false', Shard 2/2 failed",
        "recovered, failed, Shard 2/2 failed",
        "7ee7ee7, 8ee8ee8, different commits or trees",
        "3f9c2ab0, 4f9c2ab0, different bases",
        "'\"count\": 2', '\"count\": 3', different splits",
        "71317131, 81318131, different timings",
        "91a491a4, a1a4a1a4, different plans",
        "PriceTest, OtherTest, No shard ran shop.PriceTest"
    })
    void aShardThatDoesNotFitSaysHow(String text, String replacement, String problem) throws Exception {
        ShardMerge merge = merge(shard(), second(text, replacement));
        assertThat(merge.problems().get(0)).contains(problem);
        assertThat(merge.report().isGreen()).isFalse();
    }

    @Test
    void resultsOfAnotherTreeDoNotCountForThisCheckout() throws Exception {
        assertThat(ShardMerge.of(Map.of("a", shard(), "b", second()), Optional.of(new CheckoutState("c", "t", "")))
                        .problems())
                .singleElement()
                .asString()
                .contains("but this checkout is");
    }
}
