package dev.scope.agent;

import static org.assertj.core.api.Assertions.assertThat;

import dev.scope.internal.support.protocol.Line;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The agent's parts in one test JVM, with a real ledger and generated stand-ins for the hooked classes. */
final class Fork {
    final LedgerWriter ledger;
    final HookRegistry hooks;
    final TimeoutDetector timeouts = new TimeoutDetector();
    final TestResultWriter results;
    private final Path folder;

    Fork(Path folder) throws IOException {
        this.folder = folder;
        ledger = LedgerWriter.open(folder.toFile(), null);
        hooks = new HookRegistry(ledger);
        results = new TestResultWriter(ledger, timeouts);
        timeouts.register(hooks);
    }

    /** Returns the words of the ledger's lines. */
    List<List<String>> lines() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return Files.readAllLines(files.findFirst().orElseThrow()).stream()
                    .map(Line::decode)
                    .toList();
        }
    }

    /** Returns the entries after the first, without their times and without the duration and trace of a test. */
    List<String> entries() throws IOException {
        return lines().stream()
                .skip(1)
                .map(words -> String.join(" ", words.subList(1, Math.min(6, words.size()))))
                .toList();
    }

    /** Calls an empty method of a woven class with this name. */
    void call(String type, String method, Object... arguments) throws ReflectiveOperationException {
        Class<?>[] parameters = new Class<?>[arguments.length];
        Arrays.fill(parameters, Object.class);
        ClassWriter writer = classWithConstructor(type, "java/lang/Object");
        MethodVisitor code = writer.visitMethod(
                Opcodes.ACC_PUBLIC, method, "(" + "Ljava/lang/Object;".repeat(arguments.length) + ")V", null, null);
        code.visitCode();
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
        Object standIn = weave(type, writer).getConstructor().newInstance();
        standIn.getClass().getMethod(method, parameters).invoke(standIn, arguments);
    }

    /** Makes a woven exception with this name in a method of the class that is named as its maker. */
    Throwable exception(String type, String maker) throws ReflectiveOperationException {
        Class<?> exception = weave(type, classWithConstructor(type, "java/lang/Exception"));
        ClassWriter writer = classWithConstructor(maker, "java/lang/Object");
        MethodVisitor code =
                writer.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, "make", "()Ljava/lang/Object;", null, null);
        code.visitTypeInsn(Opcodes.NEW, Type.getInternalName(exception));
        code.visitInsn(Opcodes.DUP);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, Type.getInternalName(exception), "<init>", "()V", false);
        code.visitInsn(Opcodes.ARETURN);
        code.visitMaxs(0, 0);
        return (Throwable) new StandIns(exception.getClassLoader())
                .define(writer.toByteArray())
                .getMethod("make")
                .invoke(null);
    }

    private Class<?> weave(String type, ClassWriter writer) {
        byte[] woven = hooks.transform(null, type.replace('.', '/'), null, null, writer.toByteArray());
        assertThat(woven).as("the woven " + type).isNotNull();
        return new StandIns(null).define(woven);
    }

    private static ClassWriter classWithConstructor(String type, String parent) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(Opcodes.V1_8, Opcodes.ACC_PUBLIC, type.replace('.', '/'), null, parent, null);
        MethodVisitor code = writer.visitMethod(Opcodes.ACC_PUBLIC, "<init>", "()V", null, null);
        code.visitCode();
        code.visitVarInsn(Opcodes.ALOAD, 0);
        code.visitMethodInsn(Opcodes.INVOKESPECIAL, parent, "<init>", "()V", false);
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(0, 0);
        return writer;
    }
}
