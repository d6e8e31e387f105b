package dev.scope.agent.recorder;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.agent.boot.Probes;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MethodRegistryTest {
    private final MethodRegistry methods = new MethodRegistry();

    private List<List<String>> take() {
        BitSet started = new BitSet();
        methods.take(started);
        return methods.lines(started);
    }

    @Test
    void aMethodKeepsItsNumberAndOverloadsHaveTheirOwn() {
        assertThat(List.of(
                        methods.numberOf("Cart", "add()V"),
                        methods.numberOf("Cart", "add(I)V"),
                        methods.numberOf("Zone", "add()V"),
                        methods.numberOf("Cart", "add()V")))
                .containsExactly(0, 1, 2, 0);
    }

    @Test
    void aMethodIsNamedWhenItFirstRunsAndOnlyNumberedAfterThat() {
        methods.numberOf("Cart", "unused()V");
        int add = methods.numberOf("Cart", "add()V");

        Probes.hit(add);
        Probes.hit(add);
        assertThat(take()).containsExactly(List.of("METHOD", "1", "Cart.add()V"), List.of("RAN", "1"));
        assertThat(take()).containsExactly(List.of("RAN"));

        Probes.hit(add);
        assertThat(take()).containsExactly(List.of("RAN", "1"));
    }

    @Test
    void aFlagSurvivesTheNumberingOfThousandsOfOtherMethods() {
        Probes.hit(methods.numberOf("Cart", "m0()V"));
        IntStream.rangeClosed(1, 5_000).forEach(i -> methods.numberOf("Cart", "m" + i + "()V"));
        Probes.hit(4_095);
        Probes.hit(4_097);

        assertThat(take()).last().isEqualTo(List.of("RAN", "0", "4095", "4097"));
    }

    @Test
    void aCallReachesOnlyTheListenerWithItsNumber() {
        List<String> heard = new ArrayList<>();
        int first = Probes.listen(call -> heard.add("first " + call[0]));
        int second = Probes.listen(call -> heard.add("second " + call[0]));

        Probes.notifyListener(second, new Object[] {"a"});
        Probes.notifyListener(first, new Object[] {"b"});

        assertThat(heard).containsExactly("second a", "first b");
    }
}
