package dev.scope.agent;

import java.util.List;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Adds calls of {@link HookRegistry#CALL} to methods. It adds no member and no branch. */
final class HookWeaver extends ClassVisitor {
    private final List<Point> points;

    /** A place to call a handler: the start of, or the returns from, all methods of one name. */
    static final class Point {
        private final String method;
        private final boolean atReturn;
        private final int handler;

        Point(String method, boolean atReturn, int handler) {
            this.method = method;
            this.atReturn = atReturn;
            this.handler = handler;
        }
    }

    private HookWeaver(ClassVisitor next, List<Point> points) {
        super(Opcodes.ASM9, next);
        this.points = points;
    }

    static byte[] weave(byte[] code, List<Point> points) {
        ClassReader reader = new ClassReader(code);
        ClassWriter writer = new ClassWriter(reader, ClassWriter.COMPUTE_MAXS);
        reader.accept(new HookWeaver(writer, points), 0);
        return writer.toByteArray();
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String descriptor, String signature, String[] thrown) {
        MethodVisitor method = super.visitMethod(access, name, descriptor, signature, thrown);
        for (Point point : points) {
            if (point.method.equals(name) && (access & (Opcodes.ACC_BRIDGE | Opcodes.ACC_STATIC)) == 0) {
                method = new HandlerCallInserter(method, point, Type.getArgumentTypes(descriptor));
            }
        }
        return method;
    }

    private static final class HandlerCallInserter extends MethodVisitor {
        private final Point point;
        private final Type[] arguments;

        HandlerCallInserter(MethodVisitor next, Point point, Type[] arguments) {
            super(Opcodes.ASM9, next);
            this.point = point;
            this.arguments = arguments;
        }

        @Override
        public void visitCode() {
            super.visitCode();
            if (!point.atReturn) {
                callHandler();
            }
        }

        @Override
        public void visitInsn(int opcode) {
            if (point.atReturn && opcode >= Opcodes.IRETURN && opcode <= Opcodes.RETURN) {
                callHandler();
            }
            super.visitInsn(opcode);
        }

        private void callHandler() {
            mv.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    "java/lang/ClassLoader",
                    "getSystemClassLoader",
                    "()Ljava/lang/ClassLoader;",
                    false);
            mv.visitLdcInsn(HookRegistry.class.getName());
            invoke("java/lang/ClassLoader", "loadClass", "(Ljava/lang/String;)Ljava/lang/Class;");
            mv.visitLdcInsn("CALL");
            invoke("java/lang/Class", "getField", "(Ljava/lang/String;)Ljava/lang/reflect/Field;");
            mv.visitInsn(Opcodes.ACONST_NULL);
            invoke("java/lang/reflect/Field", "get", "(Ljava/lang/Object;)Ljava/lang/Object;");
            mv.visitLdcInsn(point.handler);
            mv.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;", false);
            if (point.method.equals("<init>")) {
                pushArray(0, Type.getType(Object.class));
            } else {
                pushArray(1, arguments);
            }
            mv.visitMethodInsn(
                    Opcodes.INVOKEINTERFACE,
                    "java/util/function/BiConsumer",
                    "accept",
                    "(Ljava/lang/Object;Ljava/lang/Object;)V",
                    true);
        }

        private void pushArray(int firstSlot, Type... types) {
            mv.visitLdcInsn(types.length);
            mv.visitTypeInsn(Opcodes.ANEWARRAY, "java/lang/Object");
            int slot = firstSlot;
            for (int i = 0; i < types.length; i++) {
                if (types[i].getSort() == Type.OBJECT) {
                    mv.visitInsn(Opcodes.DUP);
                    mv.visitLdcInsn(i);
                    mv.visitVarInsn(Opcodes.ALOAD, slot);
                    mv.visitInsn(Opcodes.AASTORE);
                }
                slot += types[i].getSize();
            }
        }

        private void invoke(String owner, String name, String descriptor) {
            mv.visitMethodInsn(Opcodes.INVOKEVIRTUAL, owner, name, descriptor, false);
        }
    }
}
