package dev.scope.agent.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scope.agent.StandIns;
import dev.scope.agent.boot.Probes;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;

class MethodWeaverTest {
    private final MethodRegistry methods = new MethodRegistry();

    /** A class with every kind of method that matters to the weaver. */
    public abstract static class Target {
        static final Object LOCK = new Object();

        public Target() {}

        public static int halve(int number) {
            while (number > 10) {
                number /= 2;
            }
            return number;
        }

        public static void fail() {
            throw new IllegalStateException("thrown");
        }

        abstract void withoutCode();
    }

    private Class<?> probed() throws IOException {
        byte[] woven = MethodWeaver.weave(
                StandIns.bytesOf(Target.class),
                (code, access, name, descriptor) -> MethodWeaver.atStart(code, () -> {
                    code.visitLdcInsn(methods.numberOf("Target", name + descriptor));
                    code.visitMethodInsn(Opcodes.INVOKESTATIC, MethodWeaver.PROBES, "hit", "(I)V", false);
                }));
        return new StandIns(getClass().getClassLoader()).define(woven);
    }

    private List<String> ran() {
        BitSet started = new BitSet();
        methods.take(started);
        return methods.lines(started).stream()
                .filter(line -> line.get(0).equals("METHOD"))
                .map(line -> line.get(2))
                .toList();
    }

    @Test
    void aMethodThatStartsWithALoopRunsItsPrologueAndKeepsItsResult() throws Exception {
        assertThat(probed().getMethod("halve", int.class).invoke(null, 56)).isEqualTo(7);
        assertThat(ran()).containsExactlyInAnyOrder("Target.<clinit>()V", "Target.halve(I)I");
    }

    @Test
    void thePrologueRunsBeforeABodyThatThrows() throws Exception {
        Method fail = probed().getMethod("fail");

        assertThatThrownBy(() -> fail.invoke(null)).hasRootCauseMessage("thrown");
        assertThat(ran()).containsExactlyInAnyOrder("Target.<clinit>()V", "Target.fail()V");
    }

    @Test
    void everyMethodWithCodeIsOfferedWithItsModifiers() throws IOException {
        List<String> offered = new ArrayList<>();

        MethodWeaver.weave(
                StandIns.bytesOf(Target.class),
                (code, access, name, descriptor) -> MethodWeaver.atStart(
                        code, () -> offered.add(Modifier.toString(access) + " " + name + descriptor)));

        assertThat(offered)
                .containsExactlyInAnyOrder(
                        "public <init>()V", "public static halve(I)I", "public static fail()V", "static <clinit>()V");
    }

    @Test
    void aListenerHearsOfANormalReturnWithItsResultAndNotOfAnException() throws Exception {
        List<Object> results = new ArrayList<>();
        MethodWeaver.Advice after =
                ListenerCalls.after(Probes.listen(call -> results.add(JdkInstrumenter.resultOf(call))));
        Class<?> woven = new StandIns(getClass().getClassLoader())
                .define(MethodWeaver.weave(
                        StandIns.bytesOf(Target.class),
                        (code, access, name, descriptor) ->
                                name.startsWith("<") ? code : after.wrap(code, access, name, descriptor)));

        assertThat(woven.getMethod("halve", int.class).invoke(null, 56)).isEqualTo(7);
        assertThatThrownBy(() -> woven.getMethod("fail").invoke(null)).hasRootCauseMessage("thrown");
        assertThat(results).containsExactly(7);
    }
}
