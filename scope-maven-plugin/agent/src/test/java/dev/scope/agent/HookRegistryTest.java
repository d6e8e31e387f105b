package dev.scope.agent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs classes that {@link HookWeaver} has woven for a registry. */
class HookRegistryTest extends ForkTestBase {
    private static final String TARGET = Target.class.getName();
    private final List<Object> seen = new ArrayList<>();

    /** The class that the tests hook. The compiler gives it a bridge method for {@code apply}. */
    public static class Target implements Function<List<Object>, String> {
        @Override
        public String apply(List<Object> log) {
            log.add("body");
            if (log.contains("throw")) {
                throw new IllegalStateException("thrown");
            } else if (log.contains("early")) {
                return "early";
            }
            return "late";
        }

        public long mixed(long wide, String first, double other, int narrow, String second) {
            return wide + narrow;
        }

        public static void shared() {}
    }

    private Class<?> woven() throws IOException {
        return new StandIns(null)
                .define(fork.hooks.transform(
                        null, TARGET.replace('.', '/'), null, null, StandIns.bytesOf(Target.class)));
    }

    @SuppressWarnings("unchecked")
    private Function<List<Object>, String> target() throws Exception {
        return (Function<List<Object>, String>) woven().getConstructor().newInstance();
    }

    private void hookBothEnds(String method) {
        fork.hooks.before(TARGET, method, call -> seen.add("before"));
        fork.hooks.after(TARGET, method, call -> seen.add("after"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"early", "late"})
    void handlersRunOnceAroundTheBodyAtEitherReturnEvenThroughABridge(String exit) throws Exception {
        hookBothEnds("apply");
        seen.add(exit);

        assertThat(target().apply(seen)).isEqualTo(exit);
        assertThat(seen).containsExactly(exit, "before", "body", "after");
    }

    @Test
    void aMethodThatThrowsDoesNotCountAsReturned() {
        hookBothEnds("apply");
        seen.add("throw");

        assertThatThrownBy(() -> target().apply(seen)).hasMessage("thrown");
        assertThat(seen).containsExactly("throw", "before", "body");
    }

    @Test
    void aHandlerGetsTheArgumentsWithNullForPrimitives() throws Exception {
        fork.hooks.before(TARGET, "mixed", call -> seen.addAll(Arrays.asList(call)));
        Object target = target();

        assertThat(target.getClass()
                        .getMethod("mixed", long.class, String.class, double.class, int.class, String.class)
                        .invoke(target, 40L, "a", 0.5, 2, "b"))
                .isEqualTo(42L);
        assertThat(seen).containsExactly(null, "a", null, null, "b");
    }

    @Test
    void theHandlerOfAConstructorGetsTheNewObject() throws Exception {
        fork.hooks.after(TARGET, "<init>", call -> seen.addAll(Arrays.asList(call)));
        Object target = target();

        assertThat(seen).containsExactly(target);
    }

    @Test
    void staticMethodsAndMethodsOfOtherNamesAreNotHooked() throws Exception {
        hookBothEnds("shared");

        woven().getMethod("shared").invoke(null);
        target().apply(seen);

        assertThat(seen).containsExactly("body");
    }

    @Test
    void otherAndUnnamedClassesAreLeftAlone() throws IOException {
        hookBothEnds("apply");

        assertThat(fork.hooks.transform(null, "shop/Cart", null, null, StandIns.bytesOf(Target.class)))
                .isNull();
        assertThat(fork.hooks.transform(null, null, null, null, StandIns.bytesOf(Target.class)))
                .isNull();
        assertThat(fork.entries()).isEmpty();
    }

    @Test
    void aFailingHandlerMakesTheLedgerUnreliableAndLetsTheMethodRun() throws Exception {
        fork.hooks.before(TARGET, "apply", call -> {
            throw new NoSuchMethodError("getName");
        });
        fork.hooks.after(TARGET, "apply", call -> {
            throw new IllegalStateException("broken");
        });

        assertThat(target().apply(seen)).isEqualTo("late");
        assertThat(fork.entries())
                .containsExactly(
                        "UNRELIABLE java.lang.NoSuchMethodError: getName",
                        "UNRELIABLE java.lang.IllegalStateException: broken");
    }

    @Test
    void aClassThatIsTooNewToWeaveMakesTheLedgerUnreliable() throws IOException {
        hookBothEnds("apply");
        byte[] code = StandIns.bytesOf(Target.class);
        code[6] = 0x7F;

        assertThat(fork.hooks.transform(null, TARGET.replace('.', '/'), null, null, code))
                .isNull();
        assertThat(fork.entries())
                .singleElement()
                .asString()
                .startsWith("UNRELIABLE java.lang.IllegalArgumentException");
    }
}
