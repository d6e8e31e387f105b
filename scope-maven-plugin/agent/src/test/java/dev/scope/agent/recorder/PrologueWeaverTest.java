package dev.scope.agent.recorder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.scope.agent.StandIns;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Opcodes;

class PrologueWeaverTest {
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
        byte[] woven = PrologueWeaver.weave(StandIns.bytesOf(Target.class), (code, access, name, descriptor) -> {
            code.visitLdcInsn(methods.numberOf("Target", name + descriptor));
            code.visitMethodInsn(Opcodes.INVOKESTATIC, PrologueWeaver.PROBES, "hit", "(I)V", false);
        });
        return new StandIns(getClass().getClassLoader()).define(woven);
    }

    private List<String> ran() {
        return methods.take().stream()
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

        PrologueWeaver.weave(
                StandIns.bytesOf(Target.class),
                (code, access, name, descriptor) -> offered.add(Modifier.toString(access) + " " + name + descriptor));

        assertThat(offered)
                .containsExactlyInAnyOrder(
                        "public <init>()V", "public static halve(I)I", "public static fail()V", "static <clinit>()V");
    }
}
