package dev.scope.agent.recorder;

import dev.scope.agent.boot.Probes;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Adds code to the methods of a class. The added code must hold no branch, as frames are not computed again. */
final class MethodWeaver {
    static final String PROBES = Type.getInternalName(Probes.class);

    private static final int MAJOR_VERSION_OFFSET = 6;

    /** Wraps the writer of a method in one that adds code, or returns it as it is. */
    interface Advice {
        MethodVisitor wrap(MethodVisitor code, int access, String name, String descriptor);
    }

    private MethodWeaver() {}

    static byte[] weave(byte[] type, Advice advice) {
        return weave(type, advice, ClassWriter.COMPUTE_MAXS);
    }

    /** Makes each method start with a call of a probe. That needs one slot, which spares the analysis of the stack. */
    static byte[] weaveProbe(byte[] type, String probe, int argument) {
        Advice advice = (code, access, name, descriptor) -> new MethodVisitor(Opcodes.ASM9, code) {
            @Override
            public void visitCode() {
                super.visitCode();
                super.visitIntInsn(Opcodes.SIPUSH, argument);
                super.visitMethodInsn(Opcodes.INVOKESTATIC, PROBES, probe, "(I)V", false);
            }

            @Override
            public void visitMaxs(int stack, int locals) {
                super.visitMaxs(Math.max(stack, 1), locals);
            }
        };
        return weave(type, advice, 0);
    }

    private static byte[] weave(byte[] type, Advice advice, int flags) {
        ClassReader reader = new ClassReader(type);
        boolean hasFrames = reader.readShort(MAJOR_VERSION_OFFSET) >= Opcodes.V1_6;
        ClassWriter writer = new ClassWriter(reader, flags);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] thrown) {
                        MethodVisitor code = super.visitMethod(access, name, descriptor, signature, thrown);
                        return advice.wrap(hasFrames ? code : withoutFrames(code), access, name, descriptor);
                    }
                },
                0);
        return writer.toByteArray();
    }

    private static MethodVisitor withoutFrames(MethodVisitor code) {
        return new MethodVisitor(Opcodes.ASM9, code) {
            @Override
            public void visitFrame(int type, int locals, Object[] localTypes, int stack, Object[] stackTypes) {}
        };
    }

    /** Returns a writer that runs the insertion when an exception leaves the method. It can use no local variable. */
    static MethodVisitor atThrow(MethodVisitor code, Runnable insertion) {
        Label start = new Label();
        return new MethodVisitor(Opcodes.ASM9, code) {
            @Override
            public void visitCode() {
                super.visitCode();
                super.visitLabel(start);
            }

            @Override
            public void visitMaxs(int stack, int locals) {
                Label handler = new Label();
                super.visitTryCatchBlock(start, handler, handler, null);
                super.visitLabel(handler);
                super.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
                insertion.run();
                super.visitInsn(Opcodes.ATHROW);
                super.visitMaxs(stack, locals);
            }
        };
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

    /**
     * Throws unless the loader's classes can call the probes. OSGi's loaders hide them, and PowerMock's copies them.
     */
    static void requireProbesVisible(@Nullable ClassLoader loader) throws ClassNotFoundException {
        if (loader != null
                && loader != ClassLoader.getSystemClassLoader()
                && Class.forName(Probes.class.getName(), false, loader) != Probes.class) {
            throw new ClassNotFoundException(Probes.class.getName());
        }
    }
}
