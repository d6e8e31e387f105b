package dev.scope.agent.recorder;

import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Writes the calls by which a woven method notifies a listener. The listener gets an array of the receiver, or null, and
 * then the arguments. Booleans come as integers, and long, float and double values as null.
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

    /** The listener hears of normal returns only, and finds the result in the array's last place. */
    static MethodWeaver.Advice after(int listener) {
        return (code, access, name, descriptor) -> MethodWeaver.atReturn(code, () -> {
            pushResult(code, descriptor);
            code.visitLdcInsn(listener);
            pushCall(code, access, true, descriptor);
            invoke(code, "notifyOfReturn", "(Ljava/lang/Object;I[Ljava/lang/Object;)V");
        });
    }

    /**
     * The first listener hears of the call. The second hears of its end, also by an exception, and gets only the result or
     * null. A static initialiser's receiver is the given text.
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

    /** The listener hears only of a returned name that {@linkplain Probes#notifyIfNumbered ends in a digit}. */
    static MethodWeaver.Advice onNumberedName(int listener) {
        return (code, access, name, descriptor) -> MethodWeaver.atReturn(code, () -> {
            code.visitInsn(Opcodes.DUP);
            code.visitLdcInsn(listener);
            invoke(code, "notifyIfNumbered", "(Ljava/lang/String;I)V");
        });
    }

    /** The listener hears only of calls on the {@linkplain Probes#watch watched maps}, with their first argument. */
    static MethodWeaver.Advice onWatchedMap(int listener) {
        return (code, access, name, descriptor) -> MethodWeaver.atStart(code, () -> {
            code.visitLdcInsn(listener);
            code.visitVarInsn(Opcodes.ALOAD, 0);
            code.visitVarInsn(Opcodes.ALOAD, descriptor.startsWith("(L") ? 1 : 0);
            invoke(code, "notifyIfWatched", "(ILjava/lang/Object;Ljava/lang/Object;)V");
        });
    }

    /** The method returns null to the recorder's own work. */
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
