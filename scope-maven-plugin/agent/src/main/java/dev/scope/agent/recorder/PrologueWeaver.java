package dev.scope.agent.recorder;

import dev.scope.agent.boot.Probes;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Adds code to the start of methods. It adds no member and no branch. */
final class PrologueWeaver {
    static final String PROBES = Type.getInternalName(Probes.class);

    /** The code to add at the start of a method, which may be nothing. */
    interface Prologue {
        void write(MethodVisitor code, int access, String name, String descriptor);
    }

    private PrologueWeaver() {}

    static byte[] weave(byte[] type, Prologue prologue) {
        ClassReader reader = new ClassReader(type);
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9, writer) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] thrown) {
                        MethodVisitor code = super.visitMethod(access, name, descriptor, signature, thrown);
                        return new MethodVisitor(Opcodes.ASM9, code) {
                            @Override
                            public void visitCode() {
                                super.visitCode();
                                prologue.write(code, access, name, descriptor);
                            }
                        };
                    }
                },
                0);
        return writer.toByteArray();
    }
}
