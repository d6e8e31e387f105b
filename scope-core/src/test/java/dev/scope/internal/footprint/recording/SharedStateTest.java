package dev.scope.internal.footprint.recording;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.CompiledClasses;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Which methods read state that an earlier test class may have left behind. */
class SharedStateTest {
    private static final String SOURCE = """
            final class Point { static int made; final int x = 1; }
            record Price(java.math.BigDecimal amount, Point at) {}
            final class Node { final Node next = null; }
            class Open { final int x = 1; }
            class Counting { static int total; int count; }
            final class Closed extends Open {}
            final class Counter extends Counting {}
            final class Holder { final Counter counter = null; }
            final class Failure extends Exception {}
            enum Colour { RED; int code() { return 1; } }
            enum Registry { ONE; int size; int size() { return size; } static int limit() { return 1; } }
            class OwnStart { static int a; static int b = a; }
            class ForeignStart { static int b = Counting.total; }
            class Reads {
              static final Point POINT = null; Object point() { return POINT; }
              static final Price PRICE = null; Object price() { return PRICE; }
              static final Node NODE = null; Object node() { return NODE; }
              static final Open OPEN = null; Object open() { return OPEN; }
              static final Closed CLOSED = null; Object closed() { return CLOSED; }
              static final Counter COUNTER = null; Object counter() { return COUNTER; }
              static final Holder HOLDER = null; Object holder() { return HOLDER; }
              static final Failure FAILURE = null; Object failure() { return FAILURE; }
              static final int[] ARRAY = null; Object array() { return ARRAY; }
              static final java.util.List<String> LIST = null; Object list() { return LIST; }
              int inherited() { return Counter.total; }
              void onlyWrites() { Counting.total = 1; }
              int switches(Colour colour) { switch (colour) { case RED: return 1; default: return 0; } }
            }
            """;

    private static CodeIndex code;

    @BeforeAll
    static void compile(@TempDir Path folder) throws IOException {
        code = new CodeIndex(CompiledClasses.of(folder, SOURCE));
    }

    private static boolean readsState(String method) {
        return code.readsState(code.methodsOfFrame(method).findFirst().orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(strings = {"open", "counter", "holder", "failure", "array", "list", "inherited"})
    void aStaticFieldIsStateIfAnythingThatItLeadsToCanChange(String method) {
        assertThat(readsState("Reads." + method)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"point", "price", "node", "closed", "onlyWrites", "switches"})
    void aDeeplyImmutableValueAWriteAndTheTableOfASwitchAreNoState(String method) {
        assertThat(readsState("Reads." + method)).isFalse();
    }

    @ParameterizedTest
    @CsvSource({"Registry.size, true", "Registry.limit, false", "Registry.<init>, false", "Colour.code, false"})
    void theConstantOfAMutableEnumIsState(String method, boolean state) {
        assertThat(readsState(method)).isEqualTo(state);
    }

    @ParameterizedTest
    @CsvSource({"OwnStart, false", "ForeignStart, true"})
    void anInitialiserReadsStateOnlyInOtherClasses(String type, boolean state) {
        assertThat(readsState(type + ".<clinit>")).isEqualTo(state);
    }
}
