package dev.scope.agent.recorder;

import dev.scope.agent.boot.Probes;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Adds code to the methods of a class. The added code must hold no branch, as frames are not computed again. */
final class MethodWeaver {
    static final String PROBES = Type.getInternalName(Probes.class);

    /** Wraps the writer of a method in one that adds code, or returns it as it is. */
    interface Advice {
        MethodVisitor wrap(MethodVisitor code, int access, String name, String descriptor);
    }

    private MethodWeaver() {}

    static byte[] weave(byte[] type, Advice advice) {
        ClassReader reader = new ClassReader(type);
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] thrown) {
                        return advice.wrap(
                                super.visitMethod(access, name, descriptor, signature, thrown),
                                access,
                                name,
                                descriptor);
                    }
                },
                0);
        return writer.toByteArray();
    }

    /** Returns a writer that runs the insertion at the start of the method, if the method has code. */
    static MethodVisitor atStart(MethodVisitor code, Runnable insertion) {
        return new MethodVisitor(Opcodes.ASM9, code) {
            @Override
            public void visitCode() {
                super.visitCode();
                insertion.run();
            }
        };
    }

    /** Returns a writer that runs the insertion before each return, with the result on the stack. */
    static MethodVisitor atReturn(MethodVisitor code, Runnable insertion) {
        return new MethodVisitor(Opcodes.ASM9, code) {
            @Override
            public void visitInsn(int opcode) {
                if (opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                    insertion.run();
                }
                super.visitInsn(opcode);
            }
        };
    }

    /** Throws unless the loader's classes can call the probes. OSGi's loaders hide them, and PowerMock's copies them. */
    static void requireProbesVisible(@Nullable ClassLoader loader) throws ClassNotFoundException {
        if (loader != null
                && loader != ClassLoader.getSystemClassLoader()
                && Class.forName(Probes.class.getName(), false, loader) != Probes.class) {
            throw new ClassNotFoundException(Probes.class.getName());
        }
    }
}
