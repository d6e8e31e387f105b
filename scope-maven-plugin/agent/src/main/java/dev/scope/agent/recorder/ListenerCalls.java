package dev.scope.agent.recorder;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes the calls by which a woven method notifies a listener. The listener gets an array of the receiver, or null,
 * and then the arguments. Booleans come as integers, and long, float and double values as null.
 */
final class ListenerCalls {
    private static final Type OBJECT = Type.getType(Object.class);
    /** The array has room for this many arguments at least, so that a listener can ask an overload that has fewer. */
    private static final int LEAST_ARGUMENTS = 3;

    private ListenerCalls() {}

    static MethodWeaver.Advice before(int listener) {
        return (code, access, name, descriptor) -> MethodWeaver.atStart(code, () -> {
            code.visitLdcInsn(listener);
            pushCall(code, access, !name.equals("<init>"), descriptor);
            invoke(code, "notifyListener", "(I[Ljava/lang/Object;)V");
        });
    }

    /** Returns advice that notifies the listener of each normal return. The result is in the array's last place. */
    static MethodWeaver.Advice after(int listener) {
        return (code, access, name, descriptor) -> MethodWeaver.atReturn(code, () -> {
            pushResult(code, descriptor);
            code.visitLdcInsn(listener);
            pushCall(code, access, true, descriptor);
            invoke(code, "notifyOfReturn", "(Ljava/lang/Object;I[Ljava/lang/Object;)V");
        });
    }

    /**
     * Returns advice that notifies one listener at the start of a call, and another at its end, also by an exception.
     * The second gets only the result, or null.
     *
     * @param receiver the text to pass as the receiver of a static initialiser, or null
     */
    static MethodWeaver.Advice around(int start, int end, @Nullable String receiver) {
        return (code, access, name, descriptor) -> {
            Runnable notifyOfEnd = () -> {
                code.visitLdcInsn(end);
                code.visitInsn(Opcodes.ICONST_1);
                code.visitTypeInsn(Opcodes.ANEWARRAY, OBJECT.getInternalName());
                invoke(code, "notifyOfReturn", "(Ljava/lang/Object;I[Ljava/lang/Object;)V");
            };
            MethodVisitor returning = MethodWeaver.atReturn(code, () -> {
                pushResult(code, descriptor);
                notifyOfEnd.run();
            });
            MethodVisitor starting = MethodWeaver.atStart(returning, () -> {
                code.visitLdcInsn(start);
                pushCall(code, access, true, descriptor);
                if (receiver != null) {
                    code.visitInsn(Opcodes.DUP);
                    code.visitInsn(Opcodes.ICONST_0);
                    code.visitLdcInsn(receiver);
                    code.visitInsn(Opcodes.AASTORE);
                }
                invoke(code, "notifyListener", "(I[Ljava/lang/Object;)V");
            });
            return MethodWeaver.atThrow(starting, () -> {
                code.visitInsn(Opcodes.ACONST_NULL);
                notifyOfEnd.run();
            });
        };
    }

    private static void pushResult(MethodVisitor code, String descriptor) {
        Type result = Type.getReturnType(descriptor);
        if (isPassed(result)) {
            code.visitInsn(Opcodes.DUP);
            box(code, result);
        } else {
            code.visitInsn(Opcodes.ACONST_NULL);
        }
    }

    /**
     * Returns advice that notifies the listener only when the returned name
     * {@linkplain Probes#notifyIfNumbered ends in a digit}.
     */
    static MethodWeaver.Advice onNumberedName(int listener) {
        return (code, access, name, descriptor) -> MethodWeaver.atReturn(code, () -> {
            code.visitInsn(Opcodes.DUP);
            code.visitLdcInsn(listener);
            invoke(code, "notifyIfNumbered", "(Ljava/lang/String;I)V");
        });
    }

    /**
     * Returns advice that notifies the listener only of calls on the {@linkplain Probes#watch watched maps}, with their
     * first argument.
     */
    static MethodWeaver.Advice onWatchedMap(int listener) {
        return (code, access, name, descriptor) -> MethodWeaver.atStart(code, () -> {
            code.visitLdcInsn(listener);
            code.visitVarInsn(Opcodes.ALOAD, 0);
            code.visitVarInsn(Opcodes.ALOAD, descriptor.startsWith("(L") ? 1 : 0);
            invoke(code, "notifyIfWatched", "(ILjava/lang/Object;Ljava/lang/Object;)V");
        });
    }

    /** Returns advice that makes the method return null while the thread does the recorder's own work. */
    static MethodWeaver.Advice nullInRecorder() {
        return (code, access, name, descriptor) -> MethodWeaver.atReturn(code, () -> {
            invoke(code, "unlessInRecorder", "(Ljava/lang/Object;)Ljava/lang/Object;");
            code.visitTypeInsn(Opcodes.CHECKCAST, Type.getReturnType(descriptor).getInternalName());
        });
    }

    private static void pushCall(MethodVisitor code, int access, boolean withReceiver, String descriptor) {
        Type[] arguments = Type.getArgumentTypes(descriptor);
        int slot = (access & Opcodes.ACC_STATIC) == 0 ? 1 : 0;
        code.visitLdcInsn(Math.max(LEAST_ARGUMENTS, arguments.length) + 2);
        code.visitTypeInsn(Opcodes.ANEWARRAY, OBJECT.getInternalName());
        if (slot == 1 && withReceiver) {
            store(code, 0, OBJECT, 0);
        }
        for (int i = 0; i < arguments.length; i++) {
            store(code, i + 1, arguments[i], slot);
            slot += arguments[i].getSize();
        }
    }

    private static void store(MethodVisitor code, int index, Type type, int slot) {
        if (isPassed(type)) {
            code.visitInsn(Opcodes.DUP);
            code.visitLdcInsn(index);
            code.visitVarInsn(type.getOpcode(Opcodes.ILOAD), slot);
            box(code, type);
            code.visitInsn(Opcodes.AASTORE);
        }
    }

    private static boolean isPassed(Type type) {
        return type.getSize() == 1 && type.getSort() != Type.FLOAT;
    }

    private static void box(MethodVisitor code, Type type) {
        if (type.getSort() < Type.ARRAY) {
            code.visitMethodInsn(Opcodes.INVOKESTATIC, "java/lang/Integer", "valueOf", "(I)Ljava/lang/Integer;", false);
        }
    }

    private static void invoke(MethodVisitor code, String method, String descriptor) {
        code.visitMethodInsn(Opcodes.INVOKESTATIC, MethodWeaver.PROBES, method, descriptor, false);
    }
}
