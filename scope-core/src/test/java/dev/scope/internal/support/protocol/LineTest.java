package dev.scope.internal.support.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.NotEmpty;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineTest {
    @Test
    void wordsAreEncodedSoThatOnlySeparatorsAreSpacesAndLineBreaks() {
        assertThat(Line.encode(List.of("TEST", "a b+c", "1%\r\n", "ä"))).isEqualTo("TEST a+b%2Bc 1%25%0D%0A %C3%A4\n");
    }

    @Test
    void emptyWordsKeepTheirPlaces() {
        assertThat(Line.encode(List.of("", "a", "", ""))).isEqualTo(" a  \n");
        assertThat(Line.decode(" a  ")).containsExactly("", "a", "", "");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TEST a%", "TEST a%C", "TEST %zz"})
    void aDamagedLineIsRefused(String line) {
        assertThatThrownBy(() -> Line.decode(line)).isInstanceOf(IllegalArgumentException.class);
    }

    @Property(seed = "7", tries = 200)
    void anyWordsComeBackFromOneLine(@ForAll @NotEmpty List<String> words) {
        assertThat(Line.encode(words).lines().map(Line::decode)).containsExactly(words);
    }
}
