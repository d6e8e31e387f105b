package dev.scope.internal.execution.timing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scope.internal.project.reactor.ClassKey;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimingsTest {
    private static final Path SAMPLE = Path.of("src/test/resources/formats/timings-1.json");
    private static final ClassKey CART = new ClassKey("orders", "surefire-default-test", "shop.CartTest");

    @TempDir
    private Path folder;

    @Test
    void theFirstFormatOpensAndIsWrittenTheSame() throws Exception {
        Timings timings = TimingsJson.read(SAMPLE);

        assertThat(timings.of(CART)).contains(new Timing(1250, false));
        assertThat(TimingsJson.of(timings)).isEqualTo(Files.readString(SAMPLE));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "{'formatVersion':2}|from a newer version",
                "{'formatVersion':1,'classes':[{|is damaged",
                "[]|is damaged",
                "``|is damaged",
                "{'formatVersion':1,'classes':[3]}|has the wrong type",
                "{'formatVersion':1}|\"classes\" is missing"
            })
    void anUnusableFileSaysWhy(String content, String why) throws IOException {
        Path file = Files.writeString(folder.resolve("timings.json"), content);

        assertThatThrownBy(() -> TimingsJson.read(file)).hasMessageContaining(why);
    }

    @Test
    void aFailureDoesNotReplaceAKnownTime() throws Exception {
        Timings updated = TimingsJson.read(SAMPLE).updatedWith(new Timings(Map.of(CART, new Timing(3, true))));

        assertThat(updated.of(CART)).contains(new Timing(1250, true));
    }
}
